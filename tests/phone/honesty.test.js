/** What the screens say and ask about results, help, and work that could be lost. */

import { mkdirSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { blank, keepLevel, WINNABLE } from "../support/boards.js";
import { drawBlock } from "../support/editor.js";
import { guide } from "../support/guide.js";
import { lose, pickAll, setSettings, solution, win } from "../support/play.js";
import { test } from "./fixtures.js";

/** Opens the app on its home screen. */
async function start(open, prepare) {
  const app = await open({
    reducedMotion: "reduce",
    prepare: async (rust) => {
      await rust.invoke("new_game", { source: { level: "pasture-1" } });
      await prepare?.(rust);
    },
  });
  const shows = (selector) => expect.poll(() => app.page.locator(selector).allTextContents().then(String));
  return { ...app, ...guide(app.page, () => undefined), shows };
}

const play = (rust, source) => rust.invoke("new_game", { source, seed: 1 });

test("a loss in Zen is not said to count, and a hopeless one is not said to be savable", async ({ open }) => {
  const zen = { pattern: "hanzi-6", difficulty: "wild", faces: "farm", zen: true };
  const inZen = await start(open, (rust) => play(rust, { free: zen }).then(() => lose(rust)));
  await inZen.press("continue");
  await inZen.shows(".bubble").toContain("can still lead to a win");
  await inZen.press("more", "leave");
  await inZen
    .shows('[data-dialog="question"] p')
    .toBe("You still have a tool to try. Leaving ends this game.");

  const tiles = Array.from({ length: 60 }, (_, depth) => ({ x: 0, y: 0, z: 60 - depth, kind: depth % 20 }));
  const hopeless = await start(open, async (rust) => {
    await play(rust, { workshop: { level: await keepLevel(rust, "Tower", JSON.stringify({ tiles })) } });
    await lose(rust);
    await rust.invoke("more_slots");
    await rust.invoke("move_out");
    await lose(rust);
  });
  await hopeless.press("continue");
  await hopeless.shows(".bubble").toContain("60 tiles to go");
  await hopeless.press("more");
  await hopeless.page.waitForSelector('[data-dialog="lost"] [data-action="undo"]');
});

test("a loss leaves the board in view, and its one next step revives the game", async ({ open }) => {
  const { page, rust, press } = await start(open, (rust) => play(rust, { level: "hanzi-2" }));
  await press("continue");
  const board = await page.locator(".board").boundingBox();
  await lose(rust);
  await page.reload();
  await press("continue");
  await page.waitForSelector('.loss [data-action="rescue"]:focus');
  expect([await page.locator("dialog").count(), await page.locator(".board").boundingBox()]).toEqual([
    0,
    board,
  ]);
  await press("rescue");
  await page.waitForSelector('[data-tool="hint"]');
  expect((await rust.invoke("current_game")).view.status).toBe("playing");
});

test("review draws each step with the tray that it had", async ({ open }) => {
  const { page, press } = await start(open, async (rust) => {
    await play(rust, { level: "code-1" });
    await lose(rust);
    await rust.invoke("more_slots");
    await lose(rust);
  });
  await press("continue", "more", "review");
  const tray = () =>
    page
      .locator("[data-crowded]")
      .evaluate((element) => [element.style.getPropertyValue("--slots"), element.dataset.crowded]);
  await page.locator(".scrubber input").fill("1");
  await expect.poll(tray).toEqual(["7", "false"]);
  await page.locator(".scrubber input").press("End");
  await expect.poll(tray).toEqual(["10", "true"]);
});

test("a run is named before it is thrown away or unranked, and after", async ({ open }) => {
  const { page, rust, press, shows, back } = await start(open, async (rust) => {
    await win(rust, { level: "hanzi-1" });
    await win(rust, { level: "hanzi-2" });
  });
  await press("classics");
  await page.click('[data-level="code-1"]');
  await shows('[data-dialog="question"] p').toContain("Your Hanzi run will end, with 2 levels won");
  await press("no");
  await back("home");

  await play(rust, { level: "hanzi-3" });
  await lose(rust);
  await page.reload();
  await press("continue", "more", "review", "winning-line");
  await shows('[data-dialog="question"] p').toContain("for the level or the run");

  await rust.invoke("restart_game");
  await setSettings(rust, { warnWhenLost: true });
  await pickAll(rust, solution(rust));
  await page.reload();
  await press("continue");
  await shows('[data-dialog="won"]').toContain("the run sets no high score");
});

test("a hint is still marked after Menu and Continue, and Restart says what it costs", async ({ open }) => {
  const { page, rust, press, shows } = await start(open, (rust) => play(rust, { level: "hanzi-2" }));
  await press("continue");
  await page.click('[data-tool="hint"]');
  const marked = await page.getAttribute(".tile.marked", "data-id");
  for (const action of ["pause", "leave", "continue"]) await press(action);
  expect(await page.getAttribute(".tile.marked", "data-id")).toBe(marked);
  const { view, hint } = await rust.invoke("hint");
  expect(view.tools.hint).toBe(2);
  const numbered = page.locator(".hint-steps b");
  expect(await numbered.evaluateAll((all) => all.map((step) => Number(step.dataset.step)))).toEqual(
    hint.plan.picks,
  );
  await press("pause");
  await press("restart");
  await shows('[data-dialog="question"] p').toContain("one star and no high score");
});

test("free play says when a layout is too small for the difficulty", async ({ open }) => {
  const free = { pattern: "hanzi-1", difficulty: "fiendish", faces: "farm", zen: false };
  const { press, shows } = await start(open, (rust) => play(rust, { free }));
  await press("continue");
  await shows("main").toContain("this time, not Fiendish");
});

test("a daily's high score names its day, and an old day's win names no streak", async ({ open }) => {
  const { rust, page, press, shows } = await start(open, async (rust) => {
    await win(rust, { daily: "2026-01-05" });
    await play(rust, { daily: "2026-01-05" });
    await pickAll(rust, solution(rust).slice(0, -1));
  });
  await press("continue");
  await page.click(`.board .tile[data-id="${solution(rust).at(-1)}"]`);
  await press("welcome", "copy-result");
  await expect
    .poll(() => page.evaluate("window.clipboardText"))
    .toMatch(/2026-01-05 · Medium\n★★★.*\n.*Fullest tray \d\/7\nFirst try!( · Combo ×\d+)?$/);
  await page.reload();
  await press("records");
  await shows(".scores li small").toContain("Jan 5 challenge");
});

test("watching a map's solution asks first, and a deleted level is restored after a restart", async ({
  open,
}) => {
  const { page, press, shows } = await start(open, async (rust) => {
    await rust.invoke("delete_level", { id: await keepLevel(rust, "Barn", blank(18, 3)) });
  });
  for (const action of ["workshop", "deleted-levels", "restore"]) await press(action);
  await shows("[data-my-level] bdi").toBe("Barn");

  await press("workshop-open");
  await page.fill("textarea", WINNABLE);
  await press("read");
  await press("watch");
  await shows('[data-dialog="question"] p').toContain("one star and no high score");
});

test("saving a cleared and redrawn board asks before it replaces its level", async ({ open }) => {
  const { page, rust, press, shows } = await start(open, async (rust) => {
    await rust.invoke("editor_start", { from: { level: await keepLevel(rust, "Heart", blank(9, 3)) } });
    await rust.invoke("editor_edit", { edit: { type: "clear" } });
    await drawBlock(rust, { columns: 3, rows: 2, layers: 1 });
  });
  for (const action of ["workshop", "editor", "save"]) await press(action);
  await shows('[data-dialog="replace-level"] p').toContain("Heart");
  await press("save-as-new");
  await page.fill('[data-dialog="level-name"] input', "Star");
  await press("save-name");
  const names = async () => (await rust.invoke("list_levels")).levels.map(({ name }) => name);
  await expect.poll(names).toEqual(["Star", "Heart"]);
});

test("the banner about the disk stays until the draft is written, and then goes by itself", async ({
  open,
}) => {
  let obstacle;
  const { page } = await start(open, async (rust) => {
    obstacle = join(rust.folder, "draft.next");
    mkdirSync(obstacle);
    await drawBlock(rust, { columns: 3, rows: 2, layers: 1 });
  });
  await page.waitForSelector('[data-screen="home"]');
  await page.waitForSelector('[data-notice="cannotWrite"]');
  rmdirSync(obstacle);
  await page.waitForSelector('[data-notice="cannotWrite"]', { state: "detached" });
});

test("a screen whose script cannot be loaded closes, and says so", async ({ open }) => {
  const { page, errors } = await open({
    prepare: (rust) => rust.invoke("new_game", { source: { level: "pasture-1" } }),
  });
  await page.route("**/Records-*.js", (route) => route.abort());
  await page.reload();
  await page.tap('[data-action="records"]');
  await page.waitForSelector(".toast");
  expect(await page.isVisible('[data-screen="home"]')).toBe(true);
  expect(errors.splice(0).join()).toContain("ERR_FAILED");
});
