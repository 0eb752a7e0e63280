import type { EditorError, LibraryError } from "../../../ipc/bindings.ts";
import type { editor as english } from "../en/editor.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { board } from "./boards.ts";
import { count } from "./count.ts";

const tiles = (n: number) => count(n, "ficha");
const threes = (spare: number) =>
  `Las fichas se eliminan de tres en tres: añade ${3 - spare} o borra ${spare}.`;
const side = (n: number, less: string, more: string) =>
  n === 0 ? "centro" : `${Math.abs(n)} ${n < 0 ? less : more}`;

export const editorErrors: ErrorMessages<Exclude<EditorError, LibraryError>> = {
  inTheWay: ({ layer }) => `Otra ficha estorba en la capa ${layer}.`,
  boardFull: ({ limit }) => `Un tablero admite ${limit} fichas como máximo.`,
  noSuchLayer: ({ limit }) => `Un tablero admite ${limit} capas como máximo.`,
  offTheBoard: "Eso queda fuera del tablero más grande posible.",
  noKeys:
    "Un candado necesita tres fichas en blanco para sus llaves, o un dibujo que esté solo en tres fichas.",
  nothingSelected: "Selecciona primero una ficha.",
  nothingDrawn: "Pon primero algunas fichas.",
  spareTiles: ({ spare }) => threes(spare),
  invalidSketch: ({ cause }) => `Este tablero no se puede jugar: ${messageFor(board, cause)}.`,
  kindsOutOfRange: ({ limit }) => `Un nivel tiene de 1 a ${limit} tipos.`,
  levelAtStake: ({ name }) => `Al guardar se sustituiría «${name}».`,
  scoresAtStake: "Al guardar se borrarían los récords de este nivel.",
};

export const editor: typeof english = {
  title: "Editor",
  draw: "Crear nivel",
  drawNote: "A tu manera",
  carryOn: "Seguir creando",
  edit: "Editar",
  menu: "Menú",
  board:
    "Tablero de edición. Las flechas mueven el cursor, Enter usa la herramienta y «?» muestra las teclas.",
  tiles,
  brushes: { draw: "Poner", erase: "Borrar", move: "Mover", stack: "Pila", twist: "Traba" },
  tips: {
    draw: "Toca para poner una ficha o arrastra para varias",
    erase: "Toca o recorre las fichas de esta capa",
    move: "Arrastra una ficha o tócala para ajustarla",
    stack: "Pon una pila boca abajo desde esta capa",
  },
  mirror: "Espejo",
  mirrors: {
    off: "Sin espejo",
    leftRight: "Espejo entre izquierda y derecha",
    topBottom: "Espejo entre arriba y abajo",
    both: "Espejo en ambos sentidos",
  },
  preview: "Vista",
  undo: "Deshacer",
  redo: "Rehacer",
  test: "Probar",
  save: "Guardar",
  saveAsNew: "Guardar como nivel nuevo",
  saved: "Guardado en Mis niveles.",
  savedAsDraft: "Guardado en Mis niveles como borrador. Se podrá jugar cuando sus fichas formen tríos.",
  clear: "Vaciar el tablero",
  draftIsKept: "Tu borrador se guarda con cada cambio, aunque cierres la aplicación.",
  directions: { left: "la izquierda", up: "arriba", down: "abajo", right: "la derecha" },
  nudge: (way) => `Mover hacia ${way}`,
  fit: "Ver todo el tablero",
  stacks: {
    runs: (way) => `La pila va hacia ${way}`,
    length: "Fichas de la pila",
    less: "Pila más corta",
    more: "Pila más larga",
  },
  layers: {
    title: "Capas",
    numbered: (layer) => `Capa ${layer}`,
    less: "Capa inferior",
    more: "Capa superior",
    copyLayer: "Duplicar capa",
    insertLayer: "Insertar capa",
    removeLayer: "Borrar capa",
  },
  details: {
    title: "Datos del nivel",
    naming: "Ponle nombre al nivel",
    name: "Nombre",
    kinds: "Tipos de ficha",
    less: "Menos tipos",
    more: "Más tipos",
    fitting: "Elegir el número por mí",
    pool: "Este mapa trae sus propios tipos de ficha. Se conservan mientras no cambie el número de fichas.",
    freeFaces: (n) => `Dejar que ${count(n, "dibujo fijo cambie", "dibujos fijos cambien")} en cada reparto`,
  },
  standing: {
    empty: { tag: "Vacío", full: "Pon algunas fichas. Verás la dificultad del tablero mientras lo creas." },
    spare: (spare) => ({ tag: spare === 1 ? "Sobra 1" : "Falta 1", full: threes(spare) }),
    measuring: { tag: "Probando…", full: "Midiendo la dificultad de este tablero…" },
    noWin: {
      tag: "Sin salida",
      full: "No se encontró forma de ganar con los dibujos fijos y las trabas de este tablero.",
    },
    needsLuck: "Con suerte",
    measured: (band, needs, missed) =>
      [
        `Una partida de prueba dio dificultad «${band}».`,
        needs,
        missed && `Para «${missed}», prueba a cambiar el número de tipos o de capas.`,
      ]
        .filter(Boolean)
        .join(" "),
  },
  start: {
    title: "Nuevo tablero",
    blank: "Empezar de cero",
    builtIn: "O con un tablero del juego",
    shapes: "Figuras",
  },
  ask: {
    replace: {
      title: "¿Sustituir tu borrador?",
      detail: (name) => `«${name}» tiene cambios sin guardar en Mis niveles.`,
      yes: "Sustituir",
    },
    clear: {
      title: "¿Vaciar el tablero?",
      detail: "Se vacían todas las capas. Puedes recuperarlas con «Deshacer».",
      yes: "Vaciar",
    },
    level: {
      title: "¿Es un nivel nuevo?",
      detail: (name) => `Este tablero empezó como «${name}». «Sustituir» sobrescribe ese nivel.`,
      detailWithScores: (name) =>
        `Este tablero empezó como «${name}». «Sustituir» sobrescribe ese nivel y borra sus récords.`,
      yes: "Sustituir",
    },
    scores: {
      title: "¿Borrar sus récords?",
      detail:
        "Se lograron con el nivel tal como era. Para conservar ambos, elige «Guardar como nivel nuevo» en el menú.",
      yes: "Guardar y borrar",
    },
  },
  recovery: {
    loadedBackup: "Tu borrador estaba dañado, así que se cargó su copia de seguridad.",
    salvaged: "Tu borrador estaba dañado. Se recuperó todo lo que se pudo leer.",
    startedAfresh:
      "Tu borrador y su copia de seguridad estaban dañados. Se conservan en la carpeta de datos.",
  },
  keys: {
    arrows: "Mover el cursor o la selección",
    enter: "Usar la herramienta o soltar la ficha seleccionada",
    shift: "Mantener con las flechas para arrastrar",
    erase: "Borrar en el cursor",
    layers: "Capa inferior, capa superior",
    zoom: "Alejar, acercar, ver todo",
    mouse:
      "El botón derecho borra. La rueda o un pellizco hacen zoom; el botón central o dos dedos desplazan la vista.",
  },
  said: {
    changed: (by, all) => `${tiles(Math.abs(by))} ${by > 0 ? "más" : "menos"}. En total, ${all}.`,
    done: "Listo",
    selected: "Seleccionada. Muévela con las flechas.",
    nothing: "Sin cambios",
    layer: (layer, n) => `Capa ${layer}, ${tiles(n)}`,
    cursor: (x, y, here, below) =>
      `${side(x, "a la izquierda", "a la derecha")}, ${side(y, "arriba", "abajo")}: ${here ? "ficha" : "vacío"}` +
      (below > 0 ? `, sobre ${tiles(below)}` : ""),
  },
};
