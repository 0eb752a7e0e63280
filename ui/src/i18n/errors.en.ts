import type { BoardError, CodeError, CommandError } from "../bindings.ts";
import { gomokuErrors } from "./gomoku.en.ts";
import { type Wording, word } from "./wording.ts";

const board: Wording<BoardError> = {
  noTiles: "it has no tiles",
  tooManyTiles: ({ count, limit }) => `it has ${count} tiles, and the limit is ${limit}`,
  tooManyLayers: ({ count, limit }) => `it has ${count} layers, and the limit is ${limit}`,
  tooManyKinds: ({ count, limit }) => `it has ${count} kinds, and the limit is ${limit}`,
  badTray: ({ slots, least, most }) => `its tray has ${slots} slots, and must have ${least} to ${most}`,
  outOfBounds: ({ tile, limit }) => `tile ${tile} lies beyond ±${limit}`,
  overlap: ({ tile, other, layer }) => `tiles ${tile} and ${other} overlap on layer ${layer}`,
  faceCount: ({ faces, places }) => `it has ${faces} faces for ${places} places`,
  undealt: ({ tile }) => `tile ${tile} has no face`,
  notInThrees: ({ kind, count }) => `kind ${kind} has ${count} tiles, which do not make triples`,
  badSolution: ({ pick }) => `its solution fails at pick ${pick}`,
};

const code: Wording<CodeError> = {
  tooLarge: "That text is too long to hold a share code.",
  notFound: "There is no share code in that text.",
  cutShort: "This code is cut short. Copy all of it and try again.",
  damaged: "This code is damaged or incomplete. Copy it again.",
  newerVersion: "This code needs a newer Sheepfold.",
  badBoard: ({ error }) => `This code's board cannot be played: ${word(board, error)}.`,
};

export const errors: Wording<CommandError> = {
  ...gomokuErrors,
  noGame: "No game is in progress.",
  staleGame: "That game is no longer in play.",
  cancelled: "Cancelled.",
  unknownLevel: ({ id }) => `There is no level called “${id}”.`,
  futureDate: "That day's challenge is not out yet.",
  noWinnableShuffle: "No shuffle would save this tray, so you keep it.",
  notOver: "A game can be reviewed once it is over.",
  noWinningLine: "No winning line is known.",
  warningOff: "The warning is turned off.",
  cannotDeal: "This board could not be dealt. Try again.",
  badCode: ({ cause }) => word(code, cause),
  cannotReadFile: "That file could not be read.",
  cannotWriteFile: "The file could not be saved there.",
  taskFailed: "Something went wrong. Please try again.",
  unknownTile: "There is no such tile.",
  tileCovered: "That tile is covered.",
  tileGone: "That tile is already picked.",
  gameOver: "The game is over.",
  toolSpent: "None of those left in this game.",
  nothingToUndo: "There is no pick to take back.",
  trayEmpty: "The tray is empty.",
  rowOccupied: "Pick the tiles set aside first.",
  alreadyExtended: "The tray is as wide as it gets.",
  nothingToShuffle: "A shuffle would change nothing.",
  badShuffle: "The shuffle failed, so you keep it.",
};
