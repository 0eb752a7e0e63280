/** Solving tile puzzles from the save, since no command gives a solution without a miss. */

import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The picks that solve the tile puzzle last opened, which must have no rope. */
export function tileSolution({ folder }) {
  const { puzzles } = JSON.parse(readFileSync(join(folder, "progress.json"), "utf8"));
  return puzzles.tiles.attempts[0].puzzle.solution;
}

export async function solveTilePuzzle(rust, mode, seed) {
  await rust.invoke("tile_puzzle_open", { mode, seed });
  for (const id of tileSolution(rust)) await rust.invoke("pick", { id });
}
