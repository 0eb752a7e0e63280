/** What `tests/phone/screens.test.js` leaves: each walk in its other theme, and the roomier layouts. */

import { expect } from "vitest";
import { test } from "../phone/fixtures.js";
import { screenFaults, walksIn } from "../support/screens.js";

const VIEWS = [
  { width: 768, height: 1024, textSizes: ["200%"] },
  { width: 844, height: 390, textSizes: ["100%"] },
];

test.for(walksIn("dark", "light"))("the walk %s fits and passes axe, %s", async (walk, { open, saves }) => {
  expect(await screenFaults(walk, { open, saves }, VIEWS)).toEqual([]);
});
