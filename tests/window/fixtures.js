import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base } from "vitest";
import { startDesktop, UNCOMPOSITED } from "../support/desktop.js";
import { removeFolder, scratchFolder } from "../support/project.js";
import { openWindow } from "../support/window.js";

/** The system's own switch, which the page hears of as `prefers-reduced-motion`. */
function setAnimations(home, enabled) {
  mkdirSync(join(home, "gtk-3.0"), { recursive: true });
  writeFileSync(join(home, "gtk-3.0/settings.ini"), `[Settings]\ngtk-enable-animations=${enabled}\n`);
}

/**
 * `launch` opens the app, again and again on the same saves; `app` is it opened once. Animations are a
 * third of the work with no GPU, so they are on only for `launch({ animated: true })`.
 */
export const test = base.extend({
  desktop: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const desktop = await startDesktop(UNCOMPOSITED);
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
    await use(async ({ animated = false } = {}) => {
      setAnimations(home, animated);
      opened.push(await openWindow(desktop, home));
      return opened.at(-1);
    });
    for (const app of opened) await app.kill();
  },
  app: async ({ launch }, use) => use(await launch()),
});
