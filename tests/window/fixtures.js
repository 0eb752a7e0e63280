import { test as base } from "vitest";
import { startDesktop } from "../support/desktop.js";
import { removeFolder, scratchFolder } from "../support/project.js";
import { openWindow } from "../support/window.js";

/** `launch` opens the app, again and again on the same saves; `app` is it opened once. */
export const test = base.extend({
  desktop: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      // With no GPU, compositing more than doubles the work. The tests of installing leave it on.
      const desktop = await startDesktop({ WEBKIT_DISABLE_COMPOSITING_MODE: "1" });
      await use(desktop);
      desktop.stop();
    },
    { scope: "file" },
  ],
  home: async ({ desktop: _ }, use) => {
    const home = scratchFolder();
    await use(home);
    removeFolder(home);
  },
  launch: async ({ desktop, home }, use) => {
    const opened = [];
    await use(async () => {
      opened.push(await openWindow(desktop, home));
      return opened.at(-1);
    });
    for (const app of opened) await app.kill();
  },
  app: async ({ launch }, use) => use(await launch()),
});
