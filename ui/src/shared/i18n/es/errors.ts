import type { CommandError } from "../../../ipc/bindings.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { code, deal } from "./boards.ts";
import { editorErrors } from "./editor.ts";
import { gomokuErrors } from "./gomoku.ts";
import { transferErrors } from "./transfer.ts";
import { twistErrors } from "./twists.ts";
import { workshopErrors } from "./workshop.ts";

export const errors: ErrorMessages<CommandError> = {
  ...editorErrors,
  ...transferErrors,
  ...gomokuErrors,
  ...workshopErrors,
  ...twistErrors,
  noGame: "No hay ninguna partida en curso.",
  staleGame: "Esa partida ya no está en juego.",
  cancelled: "Cancelado.",
  unknownLevel: ({ id }) => `No hay ningún nivel llamado «${id}».`,
  futureDate: "El reto de ese día aún no está disponible.",
  noWinnableShuffle: "Mezclar no salvaría esta partida. Conservas el comodín.",
  notOver: "Una partida solo se puede repasar cuando termina.",
  noWinningLine: "No se conoce ninguna forma de ganar.",
  notBadLuck: "Solo se vuelve gratis tras la mala suerte en un reparto justo.",
  warningOff: "El aviso está desactivado.",
  cannotDeal: ({ cause }) => `No se pudo repartir este tablero: ${messageFor(deal, cause)}.`,
  badCode: ({ cause }) => messageFor(code, cause),
  sheepNotEarned: "Esa oveja aún no está en tu redil.",
  cannotReadFile: "No se pudo leer ese archivo.",
  cannotWriteFile: "No se pudo guardar el archivo ahí.",
  taskFailed: "Algo salió mal. Inténtalo de nuevo.",
  badCall: "Algo salió mal. Inténtalo de nuevo.",
  unknownTile: "Esa ficha no existe.",
  tileCovered: "Esa ficha está tapada.",
  tileGone: "Ya tomaste esa ficha.",
  gameOver: "La partida ya terminó.",
  toolSpent: "Ya gastaste ese comodín en esta partida.",
  nothingToUndo: "No hay ninguna jugada que deshacer.",
  undoPastMoveOut: "No se puede deshacer una jugada anterior a «Apartar».",
  trayEmpty: "La bandeja está vacía.",
  holdingRowNotEmpty: "Toma primero las fichas apartadas.",
  alreadyExtended: "La bandeja no se puede ampliar más.",
  nothingToShuffle: "Mezclar no cambiaría nada.",
  badShuffle: "No se pudo mezclar. Conservas el comodín.",
};
