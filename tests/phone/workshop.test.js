import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { blank, GNOME_MAPS, IMPOSSIBLE, keepLevel, WINNABLE } from "../support/boards.js";
import { settled } from "../support/browser.js";
import { setSettings, solution } from "../support/play.js";
import { test } from "./fixtures.js";

/** Opens the app past its first lesson, in the workshop. */
async function inWorkshop(open, prepare) {
  const app = await open({
    reducedMotion: "reduce",
    prepare: async (rust) => {
      await rust.invoke("new_game", { source: { level: "meadow-1" } });
      await prepare?.(rust);
    },
  });
  const { page } = app;
  const tap = async (selector) => {
    await page.locator(selector).last().tap();
    await settled(page);
  };
  const press = (action) => tap(`[data-action="${action}"]`);
  const paste = async (map) => {
    await page.evaluate((clipboardText) => Object.assign(window, { clipboardText }) && null, map);
    for (const action of ["workshop-open", "paste", "read"]) await press(action);
  };
  const verdict = (state) => page.waitForSelector(`[data-verdict="${state}"]:not(:has(.search))`);
  const winByTaps = async () => {
    await page.waitForSelector('[data-screen="game"] .tile');
    await settled(page);
    for (const id of solution(app.rust)) await page.tap(`.board .tile[data-id="${id}"]`);
    await page.waitForSelector('[data-dialog="won"]');
  };
  const names = () => page.locator("[data-my-level] bdi").allTextContents();
  await press("workshop");
  return { ...app, tap, press, paste, verdict, winByTaps, names };
}

test("a pasted map is judged, and its solution stepped through, scrubbed and played out", async ({
  open,
}) => {
  const { page, tap, press, paste, verdict } = await inWorkshop(open);
  await paste(WINNABLE);
  await verdict("winnable");
  await press("watch");
  await press("yes");
  const tilesLeft = (n) => page.waitForSelector(`.board[data-tiles="${n}"]`);
  await page.locator(".scrubber input").fill("2");
  await tilesLeft(4);
  await press("next");
  await tilesLeft(3);
  await press("previous");
  await tilesLeft(4);
  await tap('[data-choice="speed"] [data-option="8"]');
  await press("autoplay");
  await page.waitForSelector('[data-won="true"]');
  await tilesLeft(0);
  await press("back");
  await verdict("winnable");
});

test("an undecided map offers a longer search only while one can help, and leaving frees it", async ({
  open,
}) => {
  const { page, rust, press, paste, verdict } = await inWorkshop(open);
  // A deal that really stays undecided would take half a minute.
  const [send, sent, exhausted] = [rust.send, [], [false, true]];
  rust.send = async (command, args) => {
    sent.push(command);
    const reply = await send(command, args);
    if (command === "workshop_judge")
      reply.Ok.deal.finding = { type: "undecided", exhausted: exhausted.shift() };
    return reply;
  };
  await paste(IMPOSSIBLE);
  await verdict("undecided");
  await press("search-longer");
  await verdict("exhausted");
  expect(await page.textContent(".verdict")).toMatch(/Too hard to tell.*more ways to play/);
  expect(await page.locator('[data-action="search-longer"]').count()).toBe(0);
  await press("back");
  await expect.poll(() => sent).toContain("workshop_drop_search");
});

test("a flat mahjong layout is deepened, dealt harder, and put back as it was", async ({ open }) => {
  const { page, press, paste } = await inWorkshop(open);
  const rows = Array.from({ length: 6 }, (_, row) => [2 * row, [[0, 8]]]);
  const graded = (band) => page.waitForSelector(`[data-verdict="winnable"] h2:has-text("${band}")`);
  await paste(JSON.stringify({ name: "Lawn", map: [[0, rows]] }));
  await graded("Easy");
  await press("deepen");
  await graded("Medium");
  await press("deepen");
  await graded("Easy");
  expect(await page.textContent(".board-facts h2")).toMatch(/Mah · 48 tiles · 1 layer/);
});

test("an impossible map is dealt fairly, won, and put back as it was", async ({ open }) => {
  const { page, press, paste, verdict, winByTaps } = await inWorkshop(open);
  await paste(IMPOSSIBLE);
  await verdict("unwinnable");
  expect(await page.textContent(".verdict")).toMatch(/Impossible.*Watch a win with/);
  await press("deal-fairly");
  await verdict("winnable");
  await press("play");
  await winByTaps();
  await press("leave");
  await press("restore");
  await verdict("unwinnable");
});

test("a map chosen from a file is kept, and played from My levels for a best score", async ({ open }) => {
  const { page, rust, tap, press, verdict, winByTaps, names } = await inWorkshop(open);
  const path = join(rust.folder, "mahjongg.map");
  writeFileSync(path, GNOME_MAPS);
  await rust.invoke("choose_file", { path });
  await press("workshop-open");
  await press("open-file");
  await tap('[data-map="0"]');
  await verdict("winnable");
  expect(await page.textContent(".note")).toContain("two top tiles were left out");
  await press("back");
  await tap('[data-map="1"]');
  await verdict("winnable");
  for (const action of ["keep", "save-name", "back", "back"]) await press(action);
  await tap("[data-my-level] .level");
  await winByTaps();
  await press("leave");
  await page.waitForSelector("[data-my-level]");
  expect(await names()).toEqual(["Gate"]);
  expect(await page.textContent("[data-my-level]")).toMatch(/Best \d/);
});

test("a level is renamed, duplicated, shared, deleted and brought back", async ({ open }) => {
  const name = "<img src=x onerror=alert(1)>";
  const { page, press, names } = await inWorkshop(open, (rust) => keepLevel(rust, "Barn", blank(9, 3)));
  const listed = (...expected) => expect.poll(names, { timeout: 30_000 }).toEqual(expected);
  for (const action of ["level-menu", "rename"]) await press(action);
  await page.fill("dialog input", "x".repeat(41));
  await press("save-name");
  expect(await page.textContent(".error-text:not(:empty)")).toContain("at most 40");
  await page.fill("dialog input", name);
  await press("save-name");
  await listed(name);
  for (const action of ["level-menu", "copy-code"]) await press(action);
  await page.waitForFunction(() => window.clipboardText);
  expect(await page.locator('img[src="x"]').count()).toBe(0);
  await press("duplicate");
  await listed(`Copy of ${name}`, name);
  for (const action of ["level-menu", "delete"]) await press(action);
  await listed(`Copy of ${name}`);
  await press("undelete");
  await listed(`Copy of ${name}`, name);
});

test("a bad map is explained in the player's language", async ({ open }) => {
  const { page, paste } = await inWorkshop(open, (rust) => setSettings(rust, { language: "zh" }));
  await paste(WINNABLE.replace('"z":5', '"z":6'));
  expect(await page.textContent(".error-text:not(:empty)")).toContain("在第 6 层重叠");
});
