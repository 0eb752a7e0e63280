import { cell, stone } from "../support/gomoku.js";
import { worstPick } from "../support/play.js";
import { solveTilePuzzle } from "../support/puzzles.js";

export const PUZZLES = {
  "tile-puzzle": {
    async prepare(rust) {
      await solveTilePuzzle(rust, "rated", 1);
      await rust.invoke("tile_puzzle_open", { mode: "rated", seed: 2 });
      await rust.invoke("tile_puzzle_review");
      let shown = await rust.invoke("tile_puzzle_open", { mode: "rated", seed: 3 });
      while (shown.view.tray.length < shown.view.slots - 1)
        shown = await rust.invoke("pick", { id: worstPick(shown.view) });
    },
    async walk({ press, screen, stop }) {
      await screen("puzzles");
      await press("play", "solution", "yes");
      await stop("tile-puzzle-mistake", '[data-mistake="true"]');
      await press("solution");
      await stop("tile-puzzle-solution", ".scrubber");
    },
  },
  "gomoku-puzzle": {
    async walk({ page, click, press, stop, back }) {
      await press("gomoku", "gomoku-puzzles", "gomoku-classics", "play");
      await click(cell("a1"));
      await stop("gomoku-refuted", '.sheep[data-mood="worried"]');
      for (let moves = 0; moves < 2; moves++) {
        await press("hint");
        const point = await page.getAttribute("[data-advice]", "data-advice");
        if (moves === 0) await stop("gomoku-puzzle");
        await click(cell(point));
        await page.waitForSelector(stone(point));
      }
      await page.waitForSelector('[data-wins="true"]');
      await back("gomoku-classics");
      await stop("gomoku-classics");
      await back("gomoku-puzzles");
      await stop("gomoku-puzzles");
    },
  },
};
