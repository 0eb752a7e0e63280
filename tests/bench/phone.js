/** A game on the largest board by touch, in Chromium with the CPU slowed 4×. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { settled, startBrowser } from "../support/browser.js";
import { tileMiddles } from "../support/layout.js";
import { largestLevels, solution } from "../support/play.js";
import { root } from "../support/project.js";
import { fingers } from "../support/touch.js";
import { spread } from "./figures.js";

/** A quick player: four taps a second. */
const PRESS_MS = 60;
const GAP_MS = 190;

/** Runs in the page. */
function startMeasuring() {
  const measured = { frames: [], longTasks: [], presses: [] };
  window.measured = measured;
  new PerformanceObserver((list) => {
    measured.longTasks.push(...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  let last;
  const onFrame = (now) => {
    if (last) measured.frames.push(now - last);
    last = now;
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
  addEventListener("pointerdown", ({ target, timeStamp }) =>
    requestAnimationFrame(() => {
      const responded = !target.isConnected || target.matches(".pressed, .taken");
      measured.presses.push({ responded, ms: performance.now() - timeStamp });
    }),
  );
}

const browser = await startBrowser();
const prepare = async (rust) => {
  const { deepest } = await largestLevels(rust);
  await rust.invoke("new_game", { source: { level: deepest.id }, seed: 1 });
  console.log(`${deepest.id}, ${deepest.tiles} tiles`);
};
const { page, rust, close } = await browser.open({ prepare, deviceScaleFactor: 2 });
await page.tap('[data-action="continue"]');
await page.waitForSelector(".board .tile");
await settled(page);
const points = await page.evaluate(tileMiddles, solution(rust));
const hand = await fingers(page);
const devtools = await page.context().newCDPSession(page);
await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.evaluate(startMeasuring);
for (const point of points) {
  await Promise.all([hand.down(point), setTimeout(PRESS_MS)]);
  await Promise.all([hand.up(), setTimeout(GAP_MS)]);
}
const { frames, longTasks, presses } = await page.evaluate(() => window.measured);
await page.waitForSelector('[data-dialog="won"]');
await close();
await browser.stop();

// Frame times are multiples of 16.7 ms, give or take the clock's rounding.
const onTime = frames.filter((ms) => ms < 17.5).length / frames.length;
console.log(
  `presses drawn in the next frame: ${presses.filter((p) => p.responded).length} of ${presses.length}`,
);
console.log(`press to that frame, ms: ${spread(presses.map((press) => press.ms))}`);
console.log(`tasks over 50 ms: ${longTasks.length}`, ...longTasks);
console.log(`frames within 16.7 ms: ${(onTime * 100).toFixed(1)}% of ${frames.length}`);
const assets = join(root, "ui/dist/assets");
const scripts = readdirSync(assets).filter((name) => name.endsWith(".js"));
const zipped = scripts.reduce((bytes, name) => bytes + gzipSync(readFileSync(join(assets, name))).length, 0);
console.log(`script, gzipped: ${(zipped / 1000).toFixed(1)} KB`);
