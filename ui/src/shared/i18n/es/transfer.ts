import type { TransferError, Unsaved } from "../../../ipc/bindings.ts";
import type { transfer as english } from "../en/transfer.ts";
import type { ErrorMessages } from "../errorMessages.ts";

const obstacles: Record<Unsaved, string> = {
  cannotWrite: "El disco está lleno o es de solo lectura. Libera espacio e inténtalo de nuevo.",
  cannotRead: "No se pudo leer el progreso de este dispositivo, así que queda intacto.",
  newerVersion:
    "El progreso de este dispositivo es de una versión más reciente de Redil, así que queda intacto.",
  otherInstance: "Redil está abierto en otra ventana. Hazlo desde allí.",
};

export const transferErrors: ErrorMessages<TransferError> = {
  notProgress: "Ese archivo no es un progreso de Redil. Elige uno creado con «Exportar» o un progress.json.",
  progressDamaged: "Ese archivo está dañado o incompleto. Prueba a copiarlo o exportarlo de nuevo.",
  progressNewer: "Ese archivo es de una versión más reciente de Redil. Actualiza e inténtalo de nuevo.",
  progressTooLarge: ({ limit }) =>
    `Ese archivo, o una parte de él, supera los ${limit} MiB: demasiado para ser un progreso de Redil.`,
  tooManyToImport: ({ limit }) => `Ese archivo supera los ${limit} niveles que caben en Mis niveles.`,
  saveNotLoaded:
    "Esta versión no pudo abrir el progreso de este dispositivo, así que quedaría fuera al exportar.",
  cannotReplace: ({ why }) => obstacles[why],
  noSuchBackup: "Esa copia ya no existe.",
  nothingOffered: "Vuelve a elegir el archivo o la copia.",
};

export const transfer: typeof english = {
  title: "Tu progreso",
  move: {
    title: "Pasar a otro dispositivo",
    about:
      "Un solo archivo guarda tus estrellas, ovejas, récords, partidas sin terminar, ajustes y Mis niveles. Expórtalo aquí e impórtalo allí.",
    export: "Exportar",
    import: "Importar",
  },
  exported: "Progreso exportado.",
  working: "Un momento…",
  unchanged: "No funcionó",
  backups: {
    title: "Copias de seguridad",
    about: "Se hace una antes de importar, reiniciar o restaurar, y se conserva hasta que la borres.",
    none: "Aún no hay ninguna.",
    before: { import: "Antes de importar", reset: "Antes de reiniciar", restore: "Antes de restaurar" },
    interrupted: "De una importación interrumpida",
    restore: "Restaurar",
    delete: {
      title: "¿Borrar esta copia?",
      detail: (moment) => `La copia del ${moment} se perderá para siempre.`,
      yes: "Borrar",
    },
  },
  reset: {
    title: "Empezar de cero",
    about:
      "Borra tus estrellas, ovejas, récords, partidas sin terminar y Mis partidas. Tendrás que confirmarlo.",
    button: "Reiniciar progreso",
  },
  offers: {
    import: {
      title: "¿Importar este archivo?",
      column: "Archivo",
      detail: "Sustituye tu progreso y tus ajustes; no se combinan. ",
      yes: "Importar",
      done: "Progreso importado.",
    },
    reset: {
      title: "¿Reiniciar el progreso?",
      column: "Después",
      detail: "También se borran récords, estadísticas y logros. Los ajustes se conservan. ",
      yes: "Reiniciar",
      done: "Progreso reiniciado.",
    },
    restore: {
      title: "¿Restaurar esta copia?",
      column: "Copia",
      detail: "Sustituye tu progreso y tus ajustes. ",
      yes: "Restaurar",
      done: "Copia restaurada.",
    },
  },
  interrupted: {
    finished:
      "Hubo una interrupción al importar, reiniciar o restaurar. Lo que ves ahora es el progreso nuevo, completo.",
    setAside:
      "Hubo una interrupción al importar, reiniciar o restaurar. Tu progreso está como se guardó por última vez, y el archivo interrumpido está entre las copias de seguridad.",
  },
  now: "Ahora",
  savedOn: (moment) => `Guardado el ${moment}`,
  figures: {
    stars: "Estrellas",
    sheep: "Ovejas",
    gamesWon: "Partidas ganadas",
    dailiesWon: "Retos ganados",
    gomokuWins: "Victorias de gomoku",
    gomokuGames: "Partidas de gomoku",
    puzzlesSolved: "Problemas resueltos",
    unfinished: "Partidas sin terminar",
    myLevels: "Mis niveles",
    draftTiles: "Fichas en el editor",
  },
  levelsToo: "Borrar también Mis niveles",
  levelsStay: "Este archivo no incluye Mis niveles, así que conservas los tuyos.",
  backedUp: "Lo que tienes ahora se guarda como copia de seguridad.",
  log: {
    title: "¿Algo salió mal?",
    about:
      "El juego anota sus errores en un pequeño registro en este dispositivo. No contiene nada privado y ayuda a informar de un problema.",
    copyVersion: "Copiar versión",
    save: "Guardar copia del registro",
    saved: "Se guardó una copia del registro.",
  },
};
