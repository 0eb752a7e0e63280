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
/** 16.7 ms, and a little for the rounding of the page's clock. */
const FRAME_MS = 17;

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
  // A message posted from a frame's callback is handled once that frame has been painted.
  addEventListener("pointerdown", ({ timeStamp }) =>
    requestAnimationFrame((frameBegan) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () =>
        measured.presses.push({ wait: frameBegan - timeStamp, total: performance.now() - timeStamp });
      port2.postMessage(null);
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

const onTime = frames.filter((ms) => ms < FRAME_MS).length / frames.length;
const prompt = presses.filter(({ wait, total }) => wait < FRAME_MS && total - wait < FRAME_MS);
console.log(`presses painted in the very next frame: ${prompt.length} of ${presses.length}`);
console.log(`press to paint, ms: ${spread(presses.map((press) => press.total))}`);
console.log(`tasks over 50 ms: ${longTasks.length}, the longest ${Math.max(0, ...longTasks)} ms`);
console.log(`frames within 16.7 ms: ${(onTime * 100).toFixed(1)}% of ${frames.length}`);
const assets = join(root, "ui/dist/assets");
const scripts = readdirSync(assets).filter((name) => name.endsWith(".js"));
const zipped = scripts.reduce((bytes, name) => bytes + gzipSync(readFileSync(join(assets, name))).length, 0);
console.log(`script, gzipped: ${(zipped / 1000).toFixed(1)} KB`);
