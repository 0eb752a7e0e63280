import type * as english from "../en/twists.ts";
import { count } from "./count.ts";

const triples = (n: number) => `${count(n, "trío")} más`;
// It knows when «o» becomes «u».
const either = new Intl.ListFormat("es", { type: "disjunction" });

export const twistLessons: typeof english.twistLessons = {
  ice: "El hielo cuenta los tríos que faltan para derretirse. Tenlo en cuenta.",
  vine: "La hiedra se suelta al tomar una ficha vecina de su capa.",
  rope: "Las fichas atadas salen juntas si ambas están libres. ¡Deja dos huecos!",
  lock: "Elimina las tres fichas con llave para abrir los candados de ese color.",
  smallTray: "Esta bandeja empieza con seis huecos: guarda menos fichas.",
};

export const twistErrors: typeof english.twistErrors = {
  tileFrozen: ({ triples: left }) => `Esa ficha seguirá congelada ${triples(left)}.`,
  tileTangled: "La sujeta la hiedra. Toma antes una ficha vecina de su capa.",
  tileLocked: "Tiene candado. Elimina antes las tres fichas con sus llaves.",
  ropeCaught: "La otra ficha de su cuerda sigue tapada.",
  ropeUnfinished: "Antes debe salir la otra ficha de la cuerda.",
};

export const twists: typeof english.twists = {
  title: "Trabas",
  names: { ice: "Hielo", vine: "Hiedra", rope: "Cuerdas", lock: "Candados", smallTray: "Bandeja de seis" },
  help: {
    ice: "Una ficha congelada no se puede tomar hasta que elimines tantos tríos más como indica su número.",
    vine: "Una ficha con hiedra no se puede tomar hasta que tomes otra de la misma capa que toque uno de sus lados.",
    rope: "Dos fichas atadas solo se pueden tomar cuando ambas están libres. La que tocas entra primero en la bandeja y la otra la sigue.",
    lock: "Una ficha con candado no se puede tomar hasta que elimines las tres con llaves de su color. «Mezclar» no mueve las llaves.",
    smallTray: "La bandeja tiene seis huecos en vez de siete.",
  },
  clauses: (...parts) => parts.filter(Boolean).join(". "),
  key: "Con llave",
  holds: {
    ice: (left) => `Congelada durante ${triples(left)}`,
    vine: (faces) =>
      faces.length > 0 ? `Con hiedra: toma antes ${either.format(faces)}` : "Con hiedra para siempre",
    rope: (faces) => `Atada a ${faces.join()}`,
    lock: (face) => `Con candado hasta eliminar el trío de «${face}»`,
  },
  released: (n) => `${count(n, "ficha liberada", "fichas liberadas")}.`,
  stuck: "No se puede tomar ninguna ficha.",
  stuckTitle: "No hay jugada posible",
  ropedHint: (face) => `El trío de «${face}» está listo, y una cuerda arrastra algo más.`,
  several: (names) =>
    `Trabas: ${names.join(", ").toLowerCase()}. Mantén pulsada una ficha marcada para ver su regla.`,
  noRoom: (names) => `En este tablero no hubo espacio para: ${names.join(", ").toLowerCase()}.`,
  editor: {
    chosen: (name) => `Traba: ${name}`,
    triples: "Tríos para derretir el hielo",
    less: "Hielo más fino",
    more: "Hielo más grueso",
    tips: {
      ice: "Toca una ficha de esta capa para congelarla o descongelarla",
      vine: "Toca una ficha que tenga una vecina en esta capa",
      rope: "Toca dos fichas, de cualquier capa, para atarlas",
      lock: "Toca una ficha para ponerle candado. Las llaves se reparten solas",
    },
    tray: { label: "Huecos de la bandeja", less: "Menos huecos", more: "Más huecos" },
  },
};
