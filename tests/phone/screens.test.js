import { expect } from "vitest";
import { DICTIONARIES } from "../../ui/src/shared/i18n/dictionaries.ts";
import { PHONE } from "../support/browser.js";
import { NO_INSETS } from "../support/fit.js";
import { findLayoutFaults, findUnsafe } from "../support/layout.js";
import { PSEUDO_LOCALE, pseudoTranslate } from "../support/pseudo.js";
import { screenFaults, walksIn } from "../support/screens.js";
import { test } from "./fixtures.js";

/** The narrowest, the widest, the lowest, and one with a notch. `tests/sweep/screens.test.js` has those between. */
const VIEWS = [
  { width: 320, height: 568, textSizes: ["100%", "200%"] },
  { width: 1440, height: 900, textSizes: ["200%"] },
  { width: 844, height: 390, textSizes: ["200%"], notches: { top: 0, right: 47, bottom: 21, left: 47 } },
  { ...PHONE, notches: { top: 47, right: 0, bottom: 34, left: 0 } },
];

test.for(walksIn("light", "dark"))("the walk %s fits and passes axe, %s", async (walk, { open, saves }) => {
  expect(await screenFaults(walk, { open, saves }, VIEWS)).toEqual([]);
});

test("the pseudo-language is shown, and is longer than Spanish", async ({ open }) => {
  const { page } = await open({ locale: PSEUDO_LOCALE });
  expect(await page.textContent(".tiles-left")).toContain("Tílésés léftft");

  const lengthOf = (entry) =>
    typeof entry === "string"
      ? entry.length
      : Object.values(entry).reduce((sum, part) => sum + lengthOf(part), 0);
  const english = await DICTIONARIES.en();
  const length = lengthOf(pseudoTranslate(english));
  expect(length / lengthOf(english)).toBeGreaterThan(1.35);
  expect(length).toBeGreaterThan(lengthOf(await DICTIONARIES.es()));
});

test("the notch check notices controls under a notch that the page was not told of", async ({ open }) => {
  const { page } = await open({ reducedMotion: "reduce" });
  expect(await page.evaluate(findUnsafe, { ...NO_INSETS, top: 47 })).toContain("pause");
});

test("the layout check notices text that is cut off and controls that collide", async ({ open }) => {
  const { page } = await open({ reducedMotion: "reduce" });
  await page.evaluate(() => {
    document.querySelector(".bubble").style.translate = "-100px";
    document.querySelector(".tiles-left").style.translate = "-280px";
  });
  expect((await page.evaluate(findLayoutFaults)).join("\n")).toMatch(
    /bubble.*is cut off.*(overlaps.*tiles-left|tiles-left.*overlaps)/s,
  );
});
