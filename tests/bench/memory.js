/** The memory of the real app and its web view over 200 games, each dealt, drawn and won. */

import { solution } from "../support/play.js";
import { openWindow } from "../support/window.js";
import { onDesktop, proportionalMiB } from "./measure.js";

const GAMES = 200;

/** Runs in the page, and returns at once: each tile is clicked as soon as it has come free. */
function clickTiles(ids) {
  const next = () => document.querySelector(`.board .tile[data-id="${ids[0]}"]`);
  const clickFree = () => {
    for (; next(); ids.shift()) next().click();
    if (ids.length > 0) requestAnimationFrame(clickFree);
  };
  clickFree();
}

await onDesktop(async (desktop, home) => {
  const app = await openWindow(desktop, home);
  await app.play({ level: "mahjong-1" });
  for (let game = 1; game <= GAMES; game++) {
    await app.run(clickTiles, solution(app));
    await app.waitForWin();
    if (game % 20 === 0) console.log(`after ${game} games: ${proportionalMiB(app.processes())} MiB PSS`);
    await app.run(() => document.querySelector('[data-action="new-deal"]').click());
    await app.waitForNo("dialog");
  }
  await app.kill();
});
