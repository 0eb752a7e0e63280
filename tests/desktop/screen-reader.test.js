import { join } from "node:path";
import { expect } from "vitest";
import { built } from "../support/project.js";
import { PYTHON, test } from "./fixtures.js";

test("two levels are won through the accessibility bus, with every pick read out", async ({ session }) => {
  await session.windowOf(session.start(built("sheepfold")));
  const { figures, covered, levels } = JSON.parse(
    session.run(PYTHON, join(import.meta.dirname, "screen_reader.py")),
  );
  expect(figures.join()).toMatch(/Score\s*0/);
  expect(covered[0]).toMatch(/^[^,]+, under \d tiles?: \w/);
  for (const { picks, spoken } of levels) {
    expect(spoken.filter((words) => words.includes("Cleared three"))).toHaveLength(picks.length / 3);
    expect(spoken.at(-1)).toContain("You won!");
  }
});
