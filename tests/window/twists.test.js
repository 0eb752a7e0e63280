import { expect } from "vitest";
import { solution } from "../support/play.js";
import { test } from "./fixtures.js";

/** The level that teaches each twist, and what shows of the twist at the start. */
const LESSONS = {
  "river-3": '[data-twist="ice"]',
  "workshop-2": '[data-twist="lock"]',
  "teahouse-2": '.tray-frame[style*="--slots: 6"]',
  "academy-1": '[data-twist="vine"]',
  "harbour-1": '[data-twist="rope"]',
};

test("a level with each twist is won", async ({ app }) => {
  for (const [level, twist] of Object.entries(LESSONS)) {
    await app.play({ level });
    expect(await app.count(twist), level).toBeGreaterThan(0);
    await app.winLongGame(solution(app));
  }
});
