/** A board of 3,000 tiles beside one of 300, in the real window: opened, dealt, drawn and played. */

import { blank } from "../support/boards.js";
import { solution } from "../support/play.js";
import { openWindow } from "../support/window.js";
import { spread } from "./figures.js";
import { onDesktop, proportionalMiB } from "./measure.js";

const PICKS = 90;

/** Runs in the page: from each click to the frame that has the tiles that it frees. */
async function timeClicks(ids) {
  const times = [];
  for (const id of ids) {
    const tile = document.querySelector(`.board .tile[data-id="${id}"]`);
    const { dataset } = document.querySelector(".board");
    const [before, began] = [dataset.tiles, performance.now()];
    tile.click();
    while (dataset.tiles === before) await new Promise(requestAnimationFrame);
    times.push(performance.now() - began);
  }
  return times;
}

async function timed(what, work) {
  const began = performance.now();
  await work();
  console.log(`  ${what}: ${Math.round(performance.now() - began)} ms`);
}

for (const [tiles, width] of [
  [300, 6],
  [3000, 19],
]) {
  await onDesktop(async (desktop, home) => {
    const app = await openWindow(desktop, home);
    await app.settled();
    console.log(`${tiles} tiles`);
    await timed("open", async () => {
      await app.invoke("workshop_read_text", { text: blank(tiles, width) });
      await app.invoke("workshop_show", { board: { map: 0 } });
    });
    await timed("deal", () => app.invoke("workshop_deal", { difficulty: "medium", seed: 1 }));
    await app.play({ workshop: "opened" });
    console.log(
      `  click to its frame, ms: ${spread(await app.run(timeClicks, solution(app).slice(0, PICKS)))}`,
    );
    console.log(`  memory: ${proportionalMiB(app.processes())} MiB PSS`);
    await app.kill();
  });
}
