/** Gomoku's part of the tour. */

import { cell, DOUBLE_THREE, followHints, startGomoku, stone } from "./gomoku.js";
import { guide } from "./guide.js";

/** Two games. In the first, White's third move leaves an open three unanswered. */
const RECORD = `(;GM[4]SZ[15]PB[Ram]PW[Ewe];B[hh];W[ih];B[gi];W[gg];B[ig];W[hi]
C[This leaves the diagonal open at both ends.];B[jf];W[ke];B[fj])
(;GM[4]SZ[20]RU[standard];B[jj];W[kk];B[kj])`;

export async function gomokuTour({ page, rust }, visit) {
  const { press, stop, dialog, back } = guide(page, visit);
  const home = page.url();
  /** Sets a game up through the commands, and continues it from the home screen. */
  const playing = async (setUp) => {
    await page.goto("about:blank");
    await setUp();
    await page.goto(home);
    await press("continue");
    await page.waitForSelector(".goban");
  };

  await playing(async () => {
    await startGomoku(rust, { opponent: "beginner" });
    await followHints(rust, 3);
  });
  await stop("gomoku-game");
  for (const [name, key] of Object.entries({ "gomoku-menu": "m", keys: "?" })) {
    await page.keyboard.press(key);
    await stop(name === "keys" ? "gomoku-keys" : name, `[data-dialog="${name}"]`);
    await back("gomoku-game");
  }
  while (!(await rust.invoke("gomoku_current")).position.outcome) {
    const { point } = await rust.invoke("gomoku_hint");
    await page.click(cell(point));
    await page.waitForSelector(stone(point));
    await page.waitForSelector('.goban[data-playable="true"], [data-wins="true"]');
  }
  await dialog("gomoku-result");
  await press("close");
  await stop("gomoku-five");

  await playing(() => startGomoku(rust, { rule: "renju" }, DOUBLE_THREE));
  await page.keyboard.press("n");
  await page.click(cell("h8"));
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await stop("gomoku-renju", '.sheep[data-mood="worried"]');
  await page.keyboard.press("n");
  await back("home");
  await stop("gomoku-home");
  await press("gomoku");
  await page.click('[data-option="club"]');
  await stop("gomoku");

  await press("gomoku-puzzles");
  await press("play");
  await page.click(cell("a1"));
  await stop("gomoku-refuted", '.sheep[data-mood="worried"]');
  for (let moves = 0; moves < 2; moves++) {
    await press("hint");
    const point = await page.getAttribute("[data-advice]", "data-advice");
    if (moves === 0) await stop("gomoku-puzzle");
    await page.click(cell(point));
    await page.waitForSelector(stone(point));
  }
  await stop("gomoku-solved", '[data-wins="true"]');
  await back("gomoku-puzzles");
  await stop("gomoku-puzzles");
  await back("gomoku");

  await press("gomoku-library");
  await page.fill("textarea", RECORD);
  await press("read");
  await page.waitForSelector(".shelf");
  await page.fill("textarea", "h8 i9 h8");
  await press("read");
  await stop("gomoku-library", ".error-text:not(:empty)");
  await page.click('.shelf [data-action="record"]');
  await page.waitForSelector('.graph[data-analysed="true"]');
  await page.locator(".graph input").fill("6");
  await stop("gomoku-review", ".blunder");
  for (const [name, key] of Object.entries({ comment: "c", record: "m", "play-on": "p" })) {
    await page.keyboard.press(key);
    await dialog(`gomoku-${name}`);
    await back("gomoku-review");
  }
}
