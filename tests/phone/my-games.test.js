import { expect } from "vitest";
import { BLACK_WINS, startGomoku, stone } from "../support/gomoku.js";
import { test } from "./fixtures.js";

const pressOn =
  (page) =>
  async (...actions) => {
    for (const action of actions) await page.locator(`[data-action="${action}"]`).last().tap();
  };

test("a kept game is filtered, reviewed, deleted and brought back", async ({ open }) => {
  const { page } = await open({
    reducedMotion: "reduce",
    async prepare(rust) {
      await startGomoku(rust, {}, BLACK_WINS);
      await startGomoku(rust, { opponent: "club" }, ["a1"]);
      await rust.invoke("gomoku_resign");
    },
  });
  const press = pressOn(page);
  const expectCount = (count) => expect.poll(() => page.textContent(".shelf h2")).toBe(count);
  await press("gomoku", "gomoku-my-games");
  await expectCount("2 games");
  await page.selectOption('[data-select="source"]', { label: "Two players" });
  await expectCount("1 of 2 games");
  await press("record");
  await page.waitForSelector(stone(BLACK_WINS[0]));
  await press("back", "more", "delete");
  await expectCount("0 of 1 game");
  await press("undelete");
  await expectCount("1 of 2 games");
});

test("after a loss, the result offers the opponent that the lobby suggests", async ({ open }) => {
  const { page, rust } = await open({
    reducedMotion: "reduce",
    prepare: (rust) => startGomoku(rust, { opponent: "beginner" }, ["h8"]),
  });
  const press = pressOn(page);
  await press("continue", "resign", "yes", "weaker");
  await expect.poll(async () => (await rust.invoke("gomoku_current")).setup.opponent).toBe("novice");
  await page.waitForSelector("dialog", { state: "detached" });
  await press("back", "gomoku");
  expect(await page.textContent('[data-action="suggested"]')).toBe("Your results suggest Nod");
});
