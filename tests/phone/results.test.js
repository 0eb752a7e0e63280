/** Combos, Zen, the daily's picture, and messages that end with their screen. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { keepLevel } from "../support/boards.js";
import { guide } from "../support/guide.js";
import { pickAll, solution, win } from "../support/play.js";
import { test } from "./fixtures.js";

async function start(open, prepare) {
  const app = await open({ reducedMotion: "reduce", prepare });
  const steps = guide(app.page, () => undefined);
  const pick = async (ids) => {
    for (const id of ids) await steps.click(`.board .tile[data-id="${id}"]`);
  };
  return { ...app, ...steps, pick };
}

test("a combo shows and is said as it happens, and a restart leaves no word of the win", async ({ open }) => {
  const tile = (_, id) => ({ x: (id % 3) * 8, y: Math.floor(id / 3) * 8, z: 1, kind: Math.floor(id / 3) });
  const { page, press, pick } = await start(open, async (rust) => {
    const level = await keepLevel(rust, "非哈鑫", JSON.stringify({ tiles: Array.from({ length: 9 }, tile) }));
    await rust.invoke("new_game", { source: { workshop: { level } } });
  });
  const said = () => page.textContent('[role="status"]');
  await press("continue");
  const loadedFonts = () =>
    [...document.fonts].flatMap((font) => (font.status === "loaded" ? font.family : []));
  expect(String(await page.evaluate(loadedFonts))).toContain("Sheepfold Typed");
  await pick([0, 1, 2, 3, 4, 5]);
  expect(await page.textContent(".combo")).toBe("Combo ×2");
  expect(await said()).toContain("Combo of 2: 125 points.");
  await pick([6, 7, 8]);
  expect(await page.textContent('[data-dialog="won"]')).toMatch(
    /Fullest tray2\/7First try!.*\+75 for combos/,
  );
  expect(await said()).toContain("You won!");
  await press("restart");
  await expect.poll(said).toBe("");
});

test("Zen shows no clock, score or difficulty, in play or after it", async ({ open }) => {
  const { page, rust, press, pick, dialog } = await start(open, async (rust) => {
    const free = { pattern: "hanzi-1", difficulty: "easy", faces: "farm", zen: true };
    await rust.invoke("new_game", { source: { free }, seed: 1 });
    await pickAll(rust, solution(rust).slice(0, -1));
  });
  await press("continue");
  await pick(solution(rust).slice(-1));
  await dialog("won");
  const figures = '[role="timer"], [data-figure="score"], .tag, .figures, .stars, .rewards li';
  expect(await page.locator(figures).count()).toBe(0);
});

test("a day's picture is saved, and the notice of it covers no control and ends with its screen", async ({
  open,
}) => {
  const { page, rust, press } = await start(open, async (rust) => {
    const { today } = await rust.invoke("get_overview");
    for (const _stage of ["warm-up", "main"]) await win(rust, { daily: today });
  });
  const path = join(rust.folder, "result.png");
  await rust.invoke("choose_file", { path });
  await press("daily", "save-picture");
  const toast = await page.locator(".toast").boundingBox();
  const png = readFileSync(path);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 900]);

  const covered = await page
    .locator("button")
    .evaluateAll(
      (buttons, { x, y, width, height }) =>
        buttons
          .map((button) => button.getBoundingClientRect())
          .filter((box) => box.left < x + width && box.right > x && box.top < y + height && box.bottom > y),
      toast,
    );
  expect(covered).toEqual([]);
  await press("back");
  expect(await page.locator(".toast").count()).toBe(0);
});
