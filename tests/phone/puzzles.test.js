import { expect } from "vitest";
import { settled } from "../support/browser.js";
import { cell } from "../support/gomoku.js";
import { guide } from "../support/guide.js";
import { worstPick } from "../support/play.js";
import { tileSolution } from "../support/puzzles.js";
import { test } from "./fixtures.js";

/** Opens the app on the menu of puzzles, with a rated one of each game waiting. */
async function atPuzzles(open) {
  const prepare = async (rust) => {
    for (const game of ["tile", "gomoku"])
      await rust.invoke(`${game}_puzzle_open`, { mode: "rated", seed: 1 });
  };
  const app = await open({ prepare, reducedMotion: "reduce" });
  const { click, press } = guide(app.page);
  await press("puzzles");
  const pick = async (id) => {
    await app.page.locator(`button.tile[data-id="${id}"]`).press("Enter");
    await settled(app.page);
  };
  const said = () => app.page.textContent(".bubble");
  const subtitle = () => app.page.textContent(".status-card small");
  return { ...app, click, press, pick, said, subtitle };
}

test("a tile puzzle is left midway, comes back as it was, and raises the rating", async ({ open }) => {
  const { page, rust, press, pick, said, subtitle } = await atPuzzles(open);
  const [first, ...rest] = tileSolution(rust);
  await press("play");
  expect(await page.locator(".tile[data-height]").count(), "tiles numbered as piles").toBe(0);
  await pick(first);
  for (const key of ["r", "n"]) await page.keyboard.press(key);
  await press("back", "play");
  expect(await page.locator(".tray .tile").count()).toBe(1);
  for (const id of rest) await pick(id);
  expect(await said()).toBe("Solved!");
  expect(await subtitle()).toMatch(/^Rating 1\d{3} \(\+\d+\) · Difficulty \d+$/);
  await press("back");
  expect(await page.getAttribute(".rating-graph", "aria-label")).toMatch(/from 1000 to 1\d{3}/);
});

test("a lost tile puzzle goes back to the pick that lost, and can be tried again", async ({ open }) => {
  const { page, rust, press, pick, said, subtitle } = await atPuzzles(open);
  await press("play");
  const current = async () => (await rust.invoke("tile_puzzle_open", { mode: "rated" })).view;
  while ((await page.getAttribute("main", "data-status")) === "playing")
    await pick(worstPick(await current()));
  await page.waitForSelector('[data-mistake="true"]');
  const { failure } = await rust.invoke("tile_puzzle_review");
  expect(await page.getAttribute(".tile.marked", "data-id")).toBe(String(failure.tile));
  expect(await said()).toMatch(new RegExp(`^Move ${failure.pick + 1} lost it\\. \\w`));
  const afterLoss = await subtitle();
  expect(afterLoss).toMatch(/^Rating \d{3} \(-\d+\)/);
  await press("restart");
  for (const id of tileSolution(rust)) await pick(id);
  expect([await said(), await subtitle()]).toEqual(["That's it! Only the first try counts.", afterLoss]);
});

test("a hint at Gomoku asks first, and a wrong move's answer is said and drawn", async ({ open }) => {
  const { page, click, press, said, subtitle } = await atPuzzles(open);
  await click('[data-option="gomoku"]');
  await press("play", "hint");
  expect(await page.textContent("dialog p")).toMatch(/^Your rating will fall/);
  await press("no");
  expect(await subtitle()).toMatch(/^Rating 1000 · \w+$/);
  const stones = await page.locator(".stone").count();
  await click(cell("a1"));
  await page.waitForSelector('.sheep[data-mood="worried"]');
  expect(await said()).toMatch(/^(Black|White) (makes five at|plays|replies at) [a-o]\d+/);
  expect(await page.locator(".foreseen").count()).toBeGreaterThan(1);
  expect(await page.locator(".stone").count()).toBe(stones);
  expect(await subtitle()).toMatch(/^Rating \d{3} \(-\d+\)/);
});
