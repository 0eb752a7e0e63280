/** From the tap on a puzzle to the frame that shows its board, in Chromium, over all the ratings. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { settled, startBrowser } from "../support/browser.js";
import { spread } from "./figures.js";

const RATINGS = [700, 900, 1100, 1300, 1500, 1700, 1900, 2100, 2300, 2500];
const PUZZLES_EACH = Number(process.argv[2] ?? 10);
const GAMES = {
  tiles: { piece: ".board .tile", giveUp: "tile_puzzle_review" },
  gomoku: { piece: ".goban .stone", giveUp: "gomoku_puzzle_solution" },
};

/** Runs in the page. */
async function timeToBoard(piece) {
  const button = document.querySelector('[data-action="play"]');
  const started = performance.now();
  button.click();
  while (!document.querySelector(piece)) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
}

/** Imports progress whose rating is so steady that giving up hardly moves it. */
async function setRating(rust, game, points) {
  const path = join(rust.folder, "chosen.json");
  const { checksum: _, ...save } = JSON.parse(readFileSync(join(rust.folder, "progress.json"), "utf8"));
  save.puzzles[game] = { rating: { points, deviation: 30, volatilityMillionths: 10_000 } };
  // Version 2 is the last that needs no checksum.
  writeFileSync(path, JSON.stringify({ ...save, version: 2 }));
  await rust.invoke("choose_file", { path });
  await rust.invoke("offer_import");
  await rust.invoke("accept_offer");
}

const browser = await startBrowser();
const { page, rust, close } = await browser.open({ reducedMotion: "reduce" });
await page.waitForSelector(".board .tile");
for (const [game, { piece, giveUp }] of Object.entries(GAMES)) {
  const times = [];
  for (const rating of RATINGS) {
    await setRating(rust, game, rating);
    await page.reload();
    await page.click('[data-action="puzzles"]');
    await page.click(`[data-option="${game}"]`);
    for (let puzzle = 0; puzzle < PUZZLES_EACH; puzzle++) {
      await settled(page);
      times.push(await page.evaluate(timeToBoard, piece));
      await rust.invoke(giveUp);
      await page.keyboard.press("Escape");
      await page.waitForSelector('[data-screen="puzzles"]');
    }
  }
  console.log(`a puzzle of ${game}, ms: ${spread(times)}`);
  console.log(`  of the hardest: ${spread(times.slice(-2 * PUZZLES_EACH))}`);
}
await close();
await browser.stop();
