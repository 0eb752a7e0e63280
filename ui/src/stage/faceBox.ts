/** Where a covered tile's face is drawn. It shrinks into the part that shows, so that it can be named. */

import type { FaceSet } from "../ipc/bindings.ts";
import { TILE_UNITS } from "../shared/lib/units.ts";
import type { Point, Size } from "../shared/lib/zoom.ts";

export type Box = Point & Size;

export const WHOLE_TILE: Box = { x: 0, y: 0, width: TILE_UNITS, height: TILE_UNITS };
/** With only a corner covered, a face is clearer at full size than it would be shrunk. */
const CELLS_FOR_FULL_SIZE = 48;
const LARGE_SIDE = 6;

/** The cells of a tile to draw its face in. `rows` has a bit for each cell that shows. */
export function faceBox(rows: readonly number[], faces: FaceSet): Box {
  const best = largestOpening(rows);
  // With one of its pips hidden, a mahjong face would read as another.
  if (faces === "mahjong") return best;
  const shown = rows.reduce((cells, row) => cells + row.toString(2).replaceAll("0", "").length, 0);
  return shown >= CELLS_FOR_FULL_SIZE && Math.min(best.width, best.height) < LARGE_SIDE ? WHOLE_TILE : best;
}

/** The uncovered rectangle that holds the largest square, and of those the largest and tallest. */
export function largestOpening(rows: readonly number[]): Box {
  let best: Box = { x: 0, y: 0, width: 0, height: 0 };
  let bestMerit = 0;
  for (let y = 0; y < TILE_UNITS; y++) {
    let open = 0xff;
    for (let height = 1; y + height <= TILE_UNITS && open !== 0; height++) {
      open &= rows[y + height - 1] ?? 0;
      for (let x = 0, width = 0; x < TILE_UNITS; x++) {
        width = (open >> x) & 1 ? width + 1 : 0;
        const merit = Math.min(width, height) * 1000 + width * height * 10 + height;
        if (merit <= bestMerit) continue;
        best = { x: x + 1 - width, y, width, height };
        bestMerit = merit;
      }
    }
  }
  return best;
}
