/** Walks the tour in each real language. `tests/phone/screens.test.js` walks it in a longer one. */

import { expect } from "vitest";
import { LANGUAGE_CODES, LANGUAGES } from "../../ui/src/shared/i18n/languages.ts";
import { test } from "../phone/fixtures.js";
import { layoutFaults } from "../support/fit.js";
import { WALKS, walk } from "../tour/index.js";

/** The narrowest and the lowest. */
const VIEWS = [
  { width: 320, height: 568, textSizes: ["100%", "200%"], wholeWords: true },
  { width: 844, height: 390, textSizes: ["200%", "100%"], wholeWords: true },
];
const CASES = LANGUAGE_CODES.flatMap((language) => Object.keys(WALKS).map((name) => [name, language]));

test.for(CASES)("the walk %s fits in %s", async ([name, language], { open, saves }) => {
  const locale = LANGUAGES[language].tag;
  const app = await open({ saves: await saves.of(name), reducedMotion: "reduce", locale });
  expect(await app.page.getAttribute("html", "lang")).toBe(locale);
  const faults = [];
  await walk(name, app, async (stop) => {
    faults.push(...(await layoutFaults(app.page, VIEWS)).map((fault) => `${stop}, ${fault}`));
  });
  expect(faults).toEqual([]);
});
