/**
 * Double-taps each control of each screen of the tour. The second tap is sent once the page shows all
 * that the first one did, and is stamped 150 ms after it. Of controls that are alike, such as levels
 * or tiles, one is tapped.
 */

import { expect } from "vitest";
import { test } from "../phone/fixtures.js";
import { settled } from "../support/browser.js";
import { hurry } from "../support/pace.js";
import { timedPresses } from "../support/presses.js";
import { provideSweep } from "../support/sweep.js";
import { WALKS, walk } from "../tour/index.js";

/** Several stops may show one screen, and each of its controls is tapped at only one of them. */
const swept = new Set();

const ask = (page, step, arg) => page.evaluate(([step, arg]) => window.sweep[step](arg), [step, arg]);

async function startSweep(app) {
  await app.page.addInitScript(provideSweep);
  await app.page.evaluate(provideSweep);
  return timedPresses(app.page);
}

/** Finds a control of a stop, after earlier taps have led elsewhere: by going back, or by walking anew. */
async function returnTo(app, name, stop, control) {
  const { page } = app;
  for (let backs = 0; backs < 2; backs++) {
    const aimed = await ask(page, "aim", control);
    if (aimed) return aimed;
    await page.keyboard.press("Escape");
    await settled(page);
  }
  await app.reopen();
  await new Promise((arrive, fail) => {
    // The rest of the walk is left waiting for ever.
    walk(name, app, (at) => at === stop && new Promise(() => arrive())).then(arrive, fail);
  });
  return ask(page, "aim", control);
}

async function doubleTap(page, presses, { point, reloads }) {
  const loaded = reloads && page.waitForEvent("load").then(() => page.waitForSelector("main"));
  const began = Date.now();
  await presses.touch(began, point);
  await loaded;
  await settled(page);
  const firstHit = (await ask(page, "afterFirstTap")) || reloads;
  await hurry(page);
  await presses.touch(began + 150, point);
  await hurry(page, false);
  await settled(page);
  return { firstHit, othersReached: await ask(page, "othersReached") };
}

test.for(Object.keys(WALKS))("no double tap on the walk %s acts twice", async (name, { open, saves }) => {
  const app = await open({ saves: await saves.of(name), reducedMotion: "reduce" });
  const presses = await startSweep(app);
  const stops = [];
  await walk(name, app, async (stop) => stops.push([stop, await ask(app.page, "names")]));

  const faults = [];
  // The walk has ended at its last stop, and Back leads towards the first.
  for (const [stop, controls] of stops.reverse()) {
    for (const control of controls.filter((control) => !swept.has(control))) {
      swept.add(control);
      const aimed = await returnTo(app, name, stop, control);
      const tapped = aimed && (await doubleTap(app.page, presses, aimed));

      if (!tapped?.firstHit) faults.push(`${stop}: ${control} could not be tapped`);
      else faults.push(...tapped.othersReached.map((other) => `${stop}: ${control}, and then ${other}`));
    }
  }
  expect(faults).toEqual([]);
});

test("the sweep notices a second tap that reaches another control", async ({ open }) => {
  const app = await open({ reducedMotion: "reduce" });
  const presses = await startSweep(app);
  // Every tap seems long after the one before, so the app lets them all through.
  await app.page.evaluate(
    () => Object.defineProperty(window, "hurried", { get: () => false, set() {} }) && null,
  );
  await app.page.tap('[data-action="pause"]');
  await app.page.tap('[data-action="leave"]');
  await app.page.tap('[data-screen="campaign"] [data-action="back"]');
  await app.page.tap('[data-action="settings"]');
  await app.page.tap('[data-action="about"]');
  await settled(app.page);
  const tapped = await doubleTap(app.page, presses, await ask(app.page, "aim", "about/ back"));
  expect(tapped.othersReached).toContain("settings/ back");
});
