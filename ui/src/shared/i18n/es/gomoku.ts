import type { GomokuError, GomokuMoveError, RecordError, RecordNote } from "../../../ipc/bindings.ts";
import type { gomoku as english } from "../en/gomoku.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { colors, isColor, leading, the } from "./colors.ts";
import { count, plural } from "./count.ts";
import { seemsToBe } from "./fileTypes.ts";
import { review } from "./gomokuAnalysis.ts";
import { myGames } from "./gomokuGames.ts";
import { ladder, sheepOpponents } from "./gomokuOpponents.ts";

const moves = (n: number) => count(n, "jugada");
const fouls = {
  overline: "seis o más en línea",
  doubleFour: "un doble cuatro",
  doubleThree: "un doble tres abierto",
};

const rules = {
  freestyle: { name: "Libre", about: "Se gana con cinco o más en línea." },
  standard: { name: "Estándar", about: "Se gana con exactamente cinco en línea. Seis o más no cuentan." },
  renju: {
    name: "Renju",
    about:
      "Las negras necesitan exactamente cinco y tienen prohibido el doble tres abierto, el doble cuatro y hacer seis o más en línea. Esos puntos aparecen tachados.",
  },
  caro: {
    name: "Caro",
    about: "Se gana con exactamente cinco en línea, salvo que el rival tenga una piedra en cada extremo.",
  },
  "freestyle-caro": { name: "Caro libre", about: "Como Caro, pero también se gana con seis o más en línea." },
};

const moveErrors: ErrorMessages<GomokuMoveError> = {
  offBoard: ({ point }) => `${point} está fuera del tablero.`,
  occupied: ({ point }) => `Ya hay una piedra en ${point}.`,
  forbidden: ({ point, foul }) => `${point} es jugada prohibida para las negras: forma ${fouls[foul]}.`,
  gameOver: "La partida ya terminó.",
};

const recordErrors: ErrorMessages<RecordError> = {
  empty: "No hay ninguna partida en este registro.",
  tooLarge: ({ limitMib }) => `Es demasiado grande: un registro debe ocupar menos de ${limitMib} MiB.`,
  tooManyGames: ({ limit }) => `Este registro tiene más de ${limit} partidas.`,
  unrecognised: ({ seems }) =>
    `Parece ser ${seemsToBe(seems)}, pero un registro de partida es un SGF, .psq, .rec, .lib de RenLib, .pos o una lista de jugadas.`,
  tooManyStones: ({ limit }) =>
    `Este registro tiene más de ${limit} piedras precolocadas y jugadas en variantes.`,
  tooLong: ({ limit }) => `Una partida tiene más de ${limit} jugadas.`,
  badOffsets: ({ line, text }) =>
    `Línea ${line}: «${text}» no son pares de enteros pequeños, como 0,0, 1,-1.`,
  badSetup: ({ line, text }) => `Línea ${line}: la piedra precolocada «${text}» no está en el tablero.`,
  illegalBinaryMove: ({ number, reason }) => `Jugada ${number}: ${messageFor(moveErrors, reason)}`,
  damagedLibrary: ({ offset }) => `Esta biblioteca de RenLib está cortada o dañada en el byte ${offset}.`,
  tooDeep: ({ line, limit }) => `Línea ${line}: las variantes llegan a ${limit} niveles de anidación.`,
  syntax: ({ line, text }) => `Línea ${line}: no se puede leer «${text}».`,
  unclosed: ({ line }) => `Línea ${line}: hay un paréntesis o un corchete sin cerrar.`,
  otherGame: ({ line, text }) => `Línea ${line}: GM[${text}] es un registro de otro juego.`,
  badSize: ({ line, text }) => `Línea ${line}: no se puede usar un tablero de tamaño «${text}».`,
  badMove: ({ line, number, text }) =>
    `Línea ${line}, jugada ${number}: «${text}» no es un punto del tablero.`,
  outOfTurn: ({ line, number, expected }) =>
    `Línea ${line}, jugada ${number}: les toca a ${the(colors[expected])}.`,
  illegalMove: ({ line, number, reason }) =>
    `Línea ${line}, jugada ${number}: ${messageFor(moveErrors, reason)}`,
};

const recordNotes: ErrorMessages<RecordNote> = {
  skippedGame: ({ game, cause }) => `Se omitió la partida ${game}. ${messageFor(recordErrors, cause)}`,
  cutVariation: ({ game, cause }) =>
    `Se acortó una variante de la partida ${game}. ${messageFor(recordErrors, cause)}`,
  skippedLine: ({ line, text }) => `Se omitió la línea ${line}, que no tiene jugadas: «${text}».`,
  assumedOffsets: "Los números se leyeron como distancias al centro, no como coordenadas desde una esquina.",
  unknownRule: ({ name, rule }) => `No se conoce la regla «${name}», así que se usó «${rules[rule].name}».`,
  unknownResult: ({ game, text }) => `Partida ${game}: no se entiende el resultado «${text}».`,
  wrongResult: ({ game, text }) =>
    `Partida ${game}: el resultado «${text}» no concuerda con las jugadas, y prevalecen estas.`,
  assumedSize: ({ size }) =>
    `No se indica el tamaño y las jugadas no caben en 15×15, así que se usó ${size}×${size}.`,
  separateGames: ({ cause }) =>
    `Las líneas se leyeron como partidas distintas, porque no forman una sola. ${messageFor(recordErrors, cause)}`,
  more: ({ count }) => `Y ${count} más.`,
};

export const gomokuErrors: ErrorMessages<GomokuError | GomokuMoveError> = {
  ...moveErrors,
  outOfTurn: "Le toca al otro bando.",
  noMoveToUndo: "No hay ninguna jugada que deshacer.",
  noMoveToRedo: "No hay ninguna jugada que rehacer.",
  notKept: "Esta partida no está en Mis partidas.",
  boardFull: "El tablero ya contiene todo lo que cabe en un registro.",
  movesDoNotFit: ({ reason }) =>
    `Las jugadas del tablero no encajan con ese cambio. ${messageFor(moveErrors, reason)}`,
  chooseFirst: "Elige color antes de la siguiente piedra.",
  noSuchChoice: "Ahora no se puede elegir eso.",
  notForPsq: "Un .psq no admite piedras precolocadas ni pases. Guarda esta partida como SGF.",
  badRecord: ({ cause }) => messageFor(recordErrors, cause),
};

export const gomoku: typeof english = {
  title: "Gomoku",
  note: "Cinco en línea",
  you: "Tú",
  twoPlayers: "Dos jugadores",
  versus: (name) => `Contra ${name}`,
  moves,
  moveNumbers: "Numerar jugadas",
  colors,
  fouls,
  stones: { black: "piedra negra", white: "piedra blanca" },
  order: { black: "Primer turno", white: "Segundo turno" },
  rules,
  ladder,
  myGames,
  opponents: {
    ...sheepOpponents,
    random: {
      name: "Pío",
      level: "Recién nacido",
      about: "Pío picotea cualquier punto vacío, y nadie le ha explicado las reglas.",
      warning: "Alinea cinco antes que Pío. ¡Sin prisa!",
      winning: "¡Pío! ¿Hice algo?",
      losing: "¡Pío! ¡Qué fila tan bonita!",
    },
    beginner: {
      name: "Trufo",
      level: "Aprendiz",
      about: "Trufo no saca el hocico de su línea, y a menudo no ve la tuya.",
      warning: "Psst: Trufo casi nunca mira las diagonales.",
      winning: "¡Oinc! Esto merece una merienda.",
      losing: "Uy. Estaba pensando en la comida.",
    },
    casual: {
      name: "Trébol",
      level: "Amateur",
      about: "Trébol ve casi todos los treses y adora las dobles amenazas, pero nunca hace planes.",
      warning: "Trébol es veloz. Crea dos amenazas a la vez.",
      winning: "¡Te gané de un salto!",
      losing: "¿Por dos lados a la vez? ¡Así no vale!",
    },
    club: {
      name: "Vigía",
      level: "Jugador de club",
      about: "Vigía cuida el tablero como cuida el rebaño, y calcula una o dos jugadas.",
      warning: "Vigía bloquea lo que ve. Tiéndele una trampa.",
      winning: "Las cinco, a salvo en el corral.",
      losing: "Te colaste en mis narices. ¡Bien jugado!",
    },
    expert: {
      name: "Ámbar",
      level: "Experta",
      about: "Ámbar calcula combinaciones enteras. Sus jugadas tranquilas son las peligrosas.",
      warning: "Cuidado. Ámbar siempre trama algo.",
      winning: "Y eso que te dejé la puerta abierta, cielo.",
      losing: "¡Me ganaste en astucia! No lo olvidaré.",
    },
    master: {
      name: "Viejo Gris",
      level: "Maestro",
      about: "Viejo Gris ve lejos y no perdona nada. Nadie juega mejor en esta aplicación.",
      warning: "Ese es el lobo. Yo miro desde aquí.",
      winning: "Vuelve cuando te crezca la lana.",
      losing: "Por fin, alguien a mi altura.",
    },
  },
  lobby: {
    opponent: "Rival",
    beaten: "ya le ganaste",
    twoPlayersAbout: "Por turnos, en este dispositivo.",
    color: "Tus piedras",
    colors: { black: "Negras, 1.º", white: "Blancas, 2.º" },
    rule: "Regla",
  },
  board: {
    name: "Tablero de gomoku",
    empty: "vacío",
    forbidden: "prohibido",
    played: (color, point) => `${color}, ${point}.`,
    tapAgain: (point) => `Toca otra vez para jugar en ${point}.`,
  },
  tools: { undo: "Deshacer", redo: "Rehacer", hint: "Pista", resign: "Rendirse", rematch: "Revancha" },
  keys: { move: "Moverse por el tablero", place: "Poner una piedra" },
  game: {
    menu: "Menú de la partida",
    backToBoard: "Volver al tablero",
    newGame: "Nueva partida",
    toMove: "En turno",
    thinking: "Pensando…",
    winner: "Victoria",
    yourTurn: "Te toca.",
    turnOf: (side) => (isColor(side) ? `Juegan ${the(side)}.` : `Turno: ${side}.`),
    isThinking: (name) => `${name} está pensando…`,
    pondering: "A ver…",
    advice: (point) => `Yo jugaría en ${point}.`,
    undone: "Jugada deshecha.",
  },
  outcomes: {
    five: (winner) => `${leading(winner)} hicieron cinco en línea.`,
    resignation: (loser) => `${leading(loser)} se rindieron.`,
    foul: (foul) => `Las negras perdieron por formar ${foul}.`,
    draw: "Ya no queda dónde jugar.",
    timeout: (loser) => `${leading(loser)} perdieron por tiempo.`,
    forfeit: (loser) => `${leading(loser)} perdieron por descalificación.`,
    awarded: (winner) => `El registro da la victoria a ${the(winner)}.`,
    agreedDraw: "El registro da la partida por empatada.",
    unfinished: "Sin terminar",
  },
  result: {
    won: "¡Ganaste!",
    wins: (side) => (isColor(side) ? `Ganan ${the(side)}` : `Gana ${side}`),
    draw: "Empate",
    five: (n) => `La partida duró ${moves(n)}.`,
    youResigned: (n) => `Te rendiste tras ${moves(n)}.`,
    unaided: "¡Sin pistas y sin deshacer!",
    aided: "Ahora inténtalo sin pistas, sin deshacer y sin repaso.",
    unranked: "Una partida retomada desde el análisis no cuenta en las estadísticas.",
    challenge: (name) => `Retar a ${name}`,
    swap: "Cambiar color",
    seeBoard: "Tablero",
  },
  ask: {
    resign: {
      title: "¿Te rindes?",
      detail: "La partida termina aquí, como derrota.",
      side: (side) => (isColor(side) ? `${leading(side)} se rinden.` : `${side} se rinde.`),
      yes: "Rendirse",
    },
  },
  review,
  puzzles: {
    numbered: (number) => `Problema ${number}`,
    winIn: (n) => `Gana en ${n}`,
    task: (color, n) => `Juegan ${the(color)} y hacen cinco en ${moves(n)}.`,
    defends: "Defienden",
    onTrack: (n) => plural(n, "Bien. ¡Ahora haz cinco!", `Bien. Faltan ${n} jugadas.`),
    isSolved: "resuelto",
  },
  library: {
    title: "Biblioteca",
    note: "Abre registros",
    about: "Repasa cualquier partida: SGF, .psq, .rec, .lib de RenLib, .pos o una lista de jugadas.",
    record: "Registro de partida",
    prompt: "h8 i9 h9 …",
    lastGame: "Tu última partida",
    games: (n) => count(n, "partida"),
    lines: (n) => count(n, "línea"),
    describeNote: (note) => messageFor(recordNotes, note),
    previous: "Página anterior",
    next: "Página siguiente",
    saveAs: { sgf: "Guardar SGF", psq: "Guardar .psq" },
    saved: "Guardado",
    copyMoves: "Copiar jugadas",
  },
  statistics: {
    unaided: "Victorias sin ayuda",
    tally: (won, drawn, lost) =>
      `${count(won, "victoria")} · ${count(drawn, "empate")} · ${count(lost, "derrota")}`,
  },
  help: {
    goal: "Negras y blancas ponen una piedra por turnos. Gana quien primero alinee cinco en horizontal, en vertical o en diagonal.",
    placing: {
      name: "Poner una piedra",
      about:
        "En una pantalla táctil, toca para apuntar y toca otra vez para jugar. Con teclado, usa las flechas y Enter; «?» muestra las teclas.",
    },
  },
};
