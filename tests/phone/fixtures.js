import { test as base, expect } from "vitest";
import { startBrowser } from "../support/browser.js";
import { tourSaves } from "../tour/index.js";

/** `open` starts the app on a phone. Any error in its console fails the test. `saves` are the tour's. */
export const test = base.extend({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await startBrowser();
      await use(browser);
      await browser.stop();
    },
    { scope: "worker" },
  ],
  saves: [
    async ({ browser: _ }, use) => {
      const saves = tourSaves();
      await use(saves);
      saves.remove();
    },
    { scope: "file" },
  ],
  open: async ({ browser }, use) => {
    const opened = [];
    await use(async (options) => {
      opened.push(await browser.open(options));
      return opened.at(-1);
    });
    const errors = opened.flatMap((app) => app.errors);
    for (const app of opened) await app.close();
    expect(errors).toEqual([]);
  },
});
