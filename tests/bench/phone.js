/** A game of 321 tiles by touch, with twists, a backdrop and music, in Chromium with the CPU slowed 4×. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { settled, startBrowser } from "../support/browser.js";
import { tileMiddles } from "../support/layout.js";
import { listenForMusic, musicIs } from "../support/music.js";
import { hurry } from "../support/pace.js";
import { largestLevels, shareCode, solution } from "../support/play.js";
import { root, savedGame } from "../support/project.js";
import { fingers } from "../support/touch.js";
import { spread } from "./figures.js";

const TILES = 321;
const TWISTS = ["ice", "vine", "rope", "lock"];
/** A quick player: four taps a second. */
const PRESS_MS = 60;
const GAP_MS = 190;
const SAME_SPOT_PX = 20;
/** 16.7 ms, and a little for the rounding of the page's clock. */
const FRAME_MS = 17;

/** Runs in the page. */
function startMeasuring() {
  const measured = { frames: [], longTasks: [], presses: [], shown: [] };
  window.measured = measured;
  const watch = (options, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe(options);
  watch({ type: "longtask" }, (task) => measured.longTasks.push(task.duration));
  // From the touch to its pixels on screen, in steps of 8 ms. One under 16 ms is not reported.
  watch({ type: "event", durationThreshold: 16 }, ({ name, duration }) => {
    if (name === "pointerdown") measured.shown.push(duration);
  });
  let last;
  const onFrame = (now) => {
    if (last) measured.frames.push(now - last);
    last = now;
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
  addEventListener("pointerdown", ({ target }) => {
    const heard = performance.now();
    requestAnimationFrame(() => {
      const lifted = target.matches(".lifted");
      measured.presses.push({ lifted, wait: performance.now() - heard });
    });
  });
}

/** The deepest built-in board, with a layer on top that brings it to the size of the largest real map. */
async function dealLargest(rust) {
  const { deepest } = await largestLevels(rust);
  await rust.invoke("new_game", { source: { level: deepest.id }, seed: 1 });
  const places = savedGame(rust.folder).deal.tiles.map(([x, y, z, , blind]) => ({ x, y, z, blind }));
  const z = Math.max(...places.map((place) => place.z)) + 1;
  for (let at = 0; places.length < TILES; at++) {
    places.push({ x: deepest.x + 12 + 8 * (at % 4), y: deepest.y + 20 + 8 * Math.floor(at / 4), z });
  }
  await rust.invoke("new_game", { source: { code: shareCode(places, "hard", TWISTS) } });
}

const browser = await startBrowser();
const { page, rust, close } = await browser.open({ prepare: dealLargest, deviceScaleFactor: 2 });
// A new window has a mouse in its corner, which no phone has, and which costs a hit test after each
// layout. A reload takes it away.
await page.reload();
await page.tap('[data-action="continue"]');
await page.waitForSelector(".board .tile");
const { twists } = (await rust.invoke("current_game")).view;
await listenForMusic(page);
await musicIs(page, "running");
const place = await page.locator(".place-backdrop:visible").getAttribute("data-place");
await settled(page);
await hurry(page);
const points = await page.evaluate(tileMiddles, solution(rust));
const hand = await fingers(page);
const devtools = await page.context().newCDPSession(page);
await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.evaluate(startMeasuring);
for (const [at, point] of points.entries()) {
  // A second tap on one spot counts only after a pause.
  const before = points[at - 1];
  if (before && Math.hypot(point.x - before.x, point.y - before.y) < SAME_SPOT_PX) await setTimeout(GAP_MS);
  await Promise.all([hand.down(point), setTimeout(PRESS_MS)]);
  await Promise.all([hand.up(), setTimeout(GAP_MS)]);
}
const { frames, longTasks, presses, shown } = await page.evaluate(() => window.measured);
const notes = await page.evaluate(() => window.music.notes);
await page.waitForSelector('[data-dialog="won"]');
await close();
await browser.stop();

const onTime = frames.filter((ms) => ms < FRAME_MS).length / frames.length;
const prompt = presses.filter(({ lifted, wait }) => lifted && wait < FRAME_MS);
console.log(`twists: ${twists.join(", ")}; backdrop: ${place}; notes of music played: ${notes}`);
console.log(
  `presses whose tile lifts in a frame begun within 16.7 ms: ${prompt.length} of ${presses.length}`,
);
console.log(
  `from the page hearing of a press to that frame, ms: ${spread(presses.map((press) => press.wait))}`,
);
console.log(`press to pixels on screen, ms: ${spread(presses.map((_, at) => shown[at] ?? 16))}`);
console.log(`tasks over 50 ms: ${longTasks.length}, the longest ${Math.max(0, ...longTasks)} ms`);
console.log(`frames within 16.7 ms: ${(onTime * 100).toFixed(1)}% of ${frames.length}`);
const assets = join(root, "ui/dist/assets");
const scripts = readdirSync(assets).filter((name) => /^(index|en)-.*\.js$/.test(name));
const zipped = scripts.reduce((bytes, name) => bytes + gzipSync(readFileSync(join(assets, name))).length, 0);
console.log(`script with English, gzipped: ${(zipped / 1000).toFixed(1)} KB`);
