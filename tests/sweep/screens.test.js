/** What `tests/phone/screens.test.js` leaves: each walk in its other theme, and the roomier layouts. */

import { expect } from "vitest";
import { test } from "../phone/fixtures.js";
import { PHONE } from "../support/browser.js";
import { screenFaults, walksIn } from "../support/screens.js";

const VIEWS = [
  { width: 768, height: 1024, textSizes: ["200%"] },
  { width: 844, height: 390, textSizes: ["100%"] },
  { ...PHONE, notches: { top: 47, right: 0, bottom: 34, left: 0 } },
];

test.for(walksIn("dark", "light"))("the walk %s fits and passes axe, %s", async (walk, { open, saves }) => {
  expect(await screenFaults(walk, { open, saves }, VIEWS)).toEqual([]);
});
