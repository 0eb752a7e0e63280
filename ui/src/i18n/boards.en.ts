/** What can be wrong with a board, or with the text that holds it. */

import type { BoardError, CodeError } from "../bindings.ts";
import { type Wording, word } from "./wording.ts";

export const board: Wording<BoardError> = {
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

export const code: Wording<CodeError> = {
  tooLarge: "That text is too long to hold a share code.",
  notFound: "There is no share code in that text.",
  cutShort: "This code is cut short. Copy all of it and try again.",
  damaged: "This code is damaged or incomplete. Copy it again.",
  newerVersion: "This code needs a newer Sheepfold.",
  badBoard: ({ error }) => `This code's board cannot be played: ${word(board, error)}.`,
};
