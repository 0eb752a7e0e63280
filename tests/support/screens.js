/** Checks each stop of the tour with axe and for its layout, in a language longer than any real one. */

import { expect } from "vitest";
import { WALKS, walk } from "../tour/index.js";
import { axeFaults } from "./axe.js";
import { layoutFaults } from "./fit.js";
import { PSEUDO_LOCALE } from "./pseudo.js";

/** The name of each walk, with the `themes` dealt to them in turn. */
export function walksIn(...themes) {
  return Object.keys(WALKS).map((name, at) => [name, themes[at % themes.length]]);
}

export async function screenFaults([name, colorScheme], { open, saves }, views) {
  const options = { reducedMotion: "reduce", locale: PSEUDO_LOCALE, colorScheme };
  const app = await open({ saves: await saves.of(name), ...options });
  expect(await app.page.getAttribute("html", "data-theme")).toBe(colorScheme);
  const faults = [];
  await walk(name, app, async (stop) => {
    const found = [...(await axeFaults(app.page)), ...(await layoutFaults(app.page, views))];
    faults.push(...found.map((fault) => `${stop}, ${fault}`));
  });
  return faults;
}
