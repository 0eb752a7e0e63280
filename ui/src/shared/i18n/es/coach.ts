import type { Dictionary } from "../en/index.ts";
import { count, plural } from "./count.ts";

const tiles = (n: number) => count(n, "ficha");

export const loss: Dictionary["loss"] = {
  looking: "Repasando…",
  more: "Más opciones",
  seeBoard: "Ver el tablero",
  badLuck: "Fue mala suerte, así que volver atrás es gratis.",
  stepBack: "Volver gratis",
  steppedBack: "Vuelves a antes de la mala suerte. Con estas jugadas puedes ganar.",
  toolSaves: (tool) => `Con «${tool}» aún puedes ganar.`,
  mistake: (move) => `En la jugada ${move} había un plan mejor a la vista.`,
  toGo: (n) => `${plural(n, "Falta", "Faltan")} ${tiles(n)}.`,
  whereLost: "¿Dónde perdí?",
};

export const review: Dictionary["review"] = {
  title: "Repaso",
  searching: "Repasando la partida…",
  step: (step, of) => `${step} / ${count(of, "jugada")}`,
  timeline: "Línea de tiempo",
  previous: "Jugada anterior",
  next: "Jugada siguiente",
  play: "Reproducir las jugadas",
  wonGame:
    "Repasa tu victoria. El gráfico muestra la probabilidad de ganar desde cada jugada si juegas con cuidado.",
  neverWinnable: "No encontré ningún momento en el que se pudiera ganar este reparto.",
  before: (move) =>
    `La partida se decide en la jugada ${move}. El gráfico muestra la probabilidad de ganar jugando con cuidado.`,
  after: (move) =>
    `La partida se decidió en la jugada ${move}. El gráfico muestra la probabilidad de ganar jugando con cuidado.`,
  mistake: {
    lostAtOnce: "Un error: tu siguiente jugada perdió en el acto, con un trío seguro a la vista.",
    noTriple: "Un error: tras tu siguiente jugada no se podía completar ningún trío a la vista.",
    deadEnd: (triples, better) =>
      `Un error: tu siguiente jugada te dejó sin salida tras ${count(triples, "trío")}. Otro plan eliminaba ${better}.`,
    crowded: (left, better) =>
      `Un error: tras tu siguiente jugada, el mejor plan dejaba ${tiles(left)} en la bandeja. Otro ${better > 0 ? `dejaba ${better}` : "la vaciaba"}.`,
  },
  badLuck: {
    guess: "Mala suerte: no se podía completar ningún trío a la vista, así que tuviste que jugar a ciegas.",
    fairMove:
      "Mala suerte: tu siguiente jugada parecía tan buena como cualquiera. Decidieron las fichas ocultas.",
    shuffle: "Mala suerte: al mezclar salió un tablero más difícil que este.",
  },
  show: { mistake: "Mejor plan", badLuck: "Ver solución" },
  betterPlan: (triples, leaves) =>
    `Todo este plan estaba a la vista. Elimina ${plural(triples, "un trío", `${triples} tríos`)} y deja ${leaves > 0 ? `${tiles(leaves)} en la bandeja` : "la bandeja vacía"}.`,
  winningLine: "Esta es una forma de ganar desde aquí.",
  myGame: "Mi partida",
  takeOverAt: (move) => `Repetir jugada ${move}`,
  takeOver: "Jugar desde aquí",
};
