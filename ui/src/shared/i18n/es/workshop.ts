import type { Unsaved, WorkshopError } from "../../../ipc/bindings.ts";
import type { workshop as english } from "../en/workshop.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { board, read } from "./boards.ts";
import { count, plural } from "./count.ts";

const notSaved: Record<Unsaved, string> = {
  cannotWrite: "el disco está lleno o es de solo lectura",
  cannotRead: "su archivo no se puede leer",
  newerVersion: "su archivo es de una versión más reciente de Redil",
  otherInstance: "Redil está abierto en otra ventana",
};

const levels = (n: number) => count(n, "nivel", "niveles");
const damaged = (n: number) => count(n, "nivel dañado", "niveles dañados");

export const workshopErrors: ErrorMessages<WorkshopError> = {
  noSuchLevel: "Ese nivel ya no está en Mis niveles.",
  noBoardOpen: "No hay ningún tablero abierto.",
  nameTooLong: ({ limit }) => `Un nombre admite ${limit} caracteres como máximo.`,
  progressNotMap: "Eso es un progreso guardado, no un mapa. Impórtalo en Ajustes › Tu progreso.",
  recordNotMap: "Parece un registro de gomoku, no un mapa. Ábrelo en Gomoku › Biblioteca.",
  badMap: ({ cause }) => messageFor(read, cause),
  tooManyLevels: ({ limit }) => `En Mis niveles no caben más de ${limit}. Borra uno primero.`,
  levelNotSaved: ({ why }) => `No se pudo guardar el nivel: ${notSaved[why]}.`,
  unfitBoard: ({ cause }) => `Este tablero no se puede jugar: ${messageFor(board, cause)}.`,
};

export const workshop: typeof english = {
  title: "Taller",
  untitled: "Sin título",
  test: "Prueba",
  backToEditor: "Volver al editor",
  name: "Nombre",
  save: "Guardar",
  size: (tiles, layers) => `${tiles} ${tiles === "1" ? "ficha" : "fichas"} · ${count(layers, "capa")}`,
  kinds: (n) => count(n, "tipo"),
  formats: {
    sheepfold: "Nivel de Redil",
    code: "Código",
    sheepASheep: "Sheep a Sheep",
    kmahjongg: "KMahjongg",
    gnome: "GNOME Mahjongg",
    kyodai: "Kyodai",
    mah: "Mah",
  },
  dropped: (n, of) =>
    `Las fichas se eliminan de tres en tres y hay ${of}, así que se ${plural(n, "quitó una", "quitaron dos")} de arriba.`,
  solutionIgnored: "Las jugadas que traía este mapa no lo resuelven, así que se omitieron.",
  partlyFaced: (n) => `El mapa fija el dibujo de ${count(n, "ficha")}, y todos los repartos lo respetan.`,
  redealName: (name) => `${name} (remezcla)`,
  playAsItIs: "Jugar tal cual",
  playDeal: "Jugar este reparto",
  keep: "Guardar en Mis niveles",
  kept: "En Mis niveles",
  saveFile: "Guardar archivo",
  fileSaved: "Archivo guardado.",
  open: {
    title: "Abrir mapa",
    note: "¿Se puede ganar?",
    about: "Elige un archivo o pega su texto y descubre si el tablero se puede ganar.",
    orDrop: "También puedes soltar un archivo en esta ventana.",
    text: "Texto del mapa",
    prompt: "Pega un mapa, un diseño o un código",
    read: "Abrir",
    formatsTitle: "Archivos que puedes abrir",
    formats: [
      ["Mapas de Sheep a Sheep", ".json o .js, con o sin dibujos"],
      ["Diseños de solitario mahjong", "KMahjongg .layout, GNOME .map, Kyodai .lay, Mah .mah y boards.json"],
      ["Los propios de Redil", "Archivos de nivel y códigos"],
    ],
    choose: "Elige un mapa",
    maps: (n) => `${count(n, "mapa")} en este archivo`,
    drop: "Suelta el mapa aquí",
    leaveFirst: "Sal primero de esta partida y vuelve a soltar el mapa.",
    failed: "No se pudo abrir",
  },
  verdict: {
    title: "Veredicto",
    states: {
      dealing: "Repartiendo…",
      judging: "Buscando…",
      winnable: "¡Se puede ganar!",
      unwinnable: "Imposible",
      undecided: "Aún no se sabe",
      exhausted: "No se puede saber",
      stopped: "Detenido",
      failed: "No se pudo repartir",
    },
    details: {
      judging: "Buscando una forma de ganar sin comodines.",
      undecided: "En ese tiempo no encontré forma de ganar, pero puede que la haya.",
      exhausted:
        "Este reparto tiene más jugadas de las que puedo explorar. No encontré forma de ganar, pero puede que la haya.",
    },
    noTools: (needs) => `No hacen falta comodines. ${needs}`,
    redealt: "Estas fichas están remezcladas, no como vienen en el mapa.",
    nearest: (band) => `No se logró la dificultad «${band}».`,
    dealFairly: "Darle solución",
    proved: (more) => `Demostrado: no se puede ganar sin comodines. ${more}`,
    findingTools: "Ahora pruebo con comodines…",
    toolsWin: "Con comodines sí se puede.",
    noToolsWin: "Tampoco encontré cómo ganar con «Apartar» ni con más huecos.",
    watch: "Ver la solución",
    watchWith: (tools) => `Ver solución con ${tools.map((tool) => `«${tool}»`).join(" y ")}`,
    searchFor: (seconds) =>
      `Buscar ${seconds < 60 ? count(seconds, "segundo") : count(seconds / 60, "minuto")}`,
    atMost: (time) => `Como máximo, ${time} más`,
    carryOn: "Reintentar",
  },
  deepen: {
    offer:
      "Hay tantas fichas libres que este tablero resulta fácil. «Apilar» las amontona más alto, con la misma silueta, para complicar la partida.",
    done: "Fichas apiladas: la silueta es la misma y hay menos libres.",
    action: "Apilar",
    restore: "Diseño original",
  },
  dealer: {
    fair: "Remezclar",
    fairDetail: "La misma forma y las mismas fichas, mezcladas de modo que se pueda ganar.",
    blank: "Elige la dificultad",
    deal: "Repartir",
    again: "Otro reparto",
    restore: "Fichas originales",
  },
  solution: {
    title: "Solución",
    speed: "Velocidad",
    pickNext: "La siguiente jugada está marcada.",
    toolNext: "Ahora se usa un comodín.",
    won: "¡No queda ni una ficha!",
  },
  levels: {
    title: "Mis niveles",
    none: "Aún no hay niveles. Crea tu propio tablero, o abre un mapa y guárdalo.",
    showMore: "Ver más",
    draft: "Borrador",
    draftDetail: "Un borrador se puede jugar cuando sus fichas forman tríos.",
    more: (name) => `Más opciones de ${name}`,
    bestScores: "Récords",
    check: "¿Se puede ganar?",
    rename: "Renombrar",
    duplicate: "Duplicar",
    duplicated: "Hay una copia al principio de la lista.",
    copyOf: (name) => `Copia de ${name}`,
    delete: "Borrar",
    deleted: (name) => `Se borró «${name}».`,
    wasDeleted: "Nivel borrado",
    undo: "Deshacer",
    bin: {
      title: "Niveles borrados",
      restore: "Restaurar",
      purge: {
        title: "¿Borrarlo para siempre?",
        detail: (name) => `Ya no se podrá recuperar «${name}».`,
        yes: "Borrar para siempre",
      },
    },
    troubles: {
      loadedBackup: (n) =>
        `Se ${plural(n, "recuperó", "recuperaron")} ${damaged(n)} desde una copia de seguridad.`,
      setAside: (n) =>
        `No se ${plural(n, "pudo", "pudieron")} leer ${damaged(n)}. Sus archivos se conservan en la carpeta de datos.`,
      newer: (n) => `Actualiza Redil para ver ${levels(n)} de una versión más reciente.`,
      unreadable: (n) =>
        `No se ${plural(n, "pudo", "pudieron")} abrir ${levels(n)}. Sus archivos quedan intactos.`,
    },
  },
};
