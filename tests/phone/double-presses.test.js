/** What a double tap, click or Enter does and does not do. sweep.test.js tries every control. */

import { describe, expect } from "vitest";
import { blank, keepLevel } from "../support/boards.js";
import { PHONE, settled } from "../support/browser.js";
import { boardPoints, draftTiles } from "../support/editor.js";
import { cell, movesPlayed, startGomoku } from "../support/gomoku.js";
import { guide } from "../support/guide.js";
import { tileMiddles } from "../support/layout.js";
import { hurry } from "../support/pace.js";
import { pickAll, shareCode, solution, win } from "../support/play.js";
import { middleOf, timedPresses } from "../support/presses.js";
import { fingers } from "../support/touch.js";
import { test } from "./fixtures.js";

const APART_MS = 150;
const STACK = [1, 2, 3].map((z) => ({ x: 0, y: 0, z }));

const action = (name) => `[data-action="${name}"]`;
const deal = (source) => (rust) => rust.invoke("new_game", { source, seed: 1 });

/** Opens the app, and presses some buttons at leisure. */
async function start(open, prepare, ...actions) {
  const app = await open({ prepare, reducedMotion: "reduce" });
  const { page, rust } = app;
  const steps = guide(page);
  await steps.press(...actions);
  const presses = await timedPresses(page);
  /** Presses at each point in turn, 150 ms apart. The page is given time to show what each one does. */
  const quickly = async (by, ...points) => {
    const began = Date.now();
    for (const [at, point] of points.entries()) {
      await presses[by](began + at * APART_MS, point);
      await settled(page);
      await hurry(page);
    }
    await hurry(page, false);
  };
  return {
    ...app,
    ...steps,
    presses,
    quickly,
    twice: (by, point) => quickly(by, point, point),
    view: async () => (await rust.invoke("current_game")).view,
    locate: (ids) => page.evaluate(tileMiddles, ids),
  };
}

/**
 * A point of `opener` at which it brings up `hazard`. The window is made taller or shorter until there
 * is one, so that a change of layout cannot leave a test with nothing at stake.
 */
async function pointAtRisk({ page, press }, opener, hazard) {
  const boxOf = (selector) => page.locator(selector).first().boundingBox();
  for (let height = 400; height <= 1600; height += 40) {
    await page.setViewportSize({ ...PHONE, height });
    await page
      .locator(opener)
      .first()
      .evaluate((it) => it.scrollIntoView({ block: "center" }));
    const a = await boxOf(opener);
    await page.locator(opener).first().click();
    await settled(page);
    const b = await boxOf(hazard);
    await press("no");
    const [left, right] = [Math.max(a.x, b.x), Math.min(a.x + a.width, b.x + b.width)];
    const [top, bottom] = [Math.max(a.y, b.y), Math.min(a.y + a.height, b.y + b.height)];
    if (right - left > 16 && bottom - top > 16) return { x: (left + right) / 2, y: (top + bottom) / 2 };
  }
  throw new Error(`${hazard} never comes up under ${opener}`);
}

async function withABackup(rust) {
  await win(rust, { level: "meadow-1" });
  await rust.invoke("offer_reset", { levelsToo: false });
  await rust.invoke("accept_offer");
  await win(rust, { level: "meadow-1" });
}

describe.for(["touch", "mouse"])("by %s", (by) => {
  test("a double tap on a level's Delete starts no level, and leaves Undo", async ({ open }) => {
    const prepare = async (rust) => {
      await deal({ level: "meadow-1" })(rust);
      for (let level = 0; level < 9; level++) await keepLevel(rust, `Barn ${level}`, blank(9 + 3 * level, 3));
    };
    const { page, click, twice } = await start(open, prepare, "workshop");
    await click(`[data-my-level]:nth-child(5) ${action("level-menu")}`);
    const point = await middleOf(page, action("delete"));
    const liesOnLevel = ({ x, y }) =>
      [...document.querySelectorAll(".level")]
        .map((level) => level.getBoundingClientRect())
        .some(({ left, right, top, bottom }) => left < x && x < right && top < y && y < bottom);
    if (!(await page.evaluate(liesOnLevel, point))) point.y += 14;
    await twice(by, point);
    expect(await page.locator('[data-screen="workshop"] .undo-bar').count()).toBe(1);
    expect(await page.evaluate(liesOnLevel, point), "a level lies under the second tap").toBe(true);
  });

  test.for([
    ["a backup's bin", "delete"],
    ["Reset progress", "reset"],
  ])("a double tap on %s confirms nothing", async ([, opener], { open }) => {
    const app = await start(open, withABackup, "settings", "transfer");
    const { page, rust, presses, twice } = app;
    const backups = await rust.invoke("list_backups");
    const point = await pointAtRisk(app, action(opener), action("yes"));
    await twice(by, point);
    expect(await page.locator(`dialog ${action("yes")}`).count()).toBe(1);
    expect(await rust.invoke("list_backups")).toEqual(backups);

    await hurry(page);
    await presses[by](Date.now() + 400, point);
    await expect.poll(() => rust.invoke("list_backups"), { timeout: 30_000 }).not.toEqual(backups);
  });

  test("a double tap on a tile leaves the one beneath, and a later tap takes it", async ({ open }) => {
    const app = await start(open, deal({ code: shareCode(STACK, "easy") }), "continue");
    const { page, rust, presses, locate, view } = app;
    const [point] = await locate(solution(rust));
    const began = Date.now();
    await presses[by](began, point);
    await hurry(page);
    // With no wait, so that Rust may not have answered yet.
    await presses[by](began + APART_MS, { ...point, x: point.x + 6 });
    await settled(page);
    expect((await view()).moves).toBe(1);
    await presses[by](began + 400, point);
    await settled(page);
    expect((await view()).moves).toBe(2);
  });

  test("quick picks all count, even of a tile freed half a tile away", async ({ open }) => {
    const stairs = [0, 1, 2, 3, 4, 5].map((step) => ({ x: 4 * step, y: 0, z: 1 + step }));
    const { page, rust, quickly, locate } = await start(
      open,
      deal({ code: shareCode(stairs, "easy") }),
      "continue",
    );
    await quickly(by, ...(await locate(solution(rust))));
    await page.waitForSelector('[data-dialog="won"]');
  });

  test("each quick tap counts on the editor's board, its Undo and a stepper", async ({ open }) => {
    const { page, rust, press, quickly, twice } = await start(
      open,
      deal({ level: "meadow-1" }),
      "workshop",
      "editor",
    );
    await quickly(
      by,
      ...(await page.evaluate(
        boardPoints,
        [9, 14, 22].map((x) => [x, 4]),
      )),
    );
    expect(await draftTiles(rust)).toHaveLength(3);
    await twice(by, await middleOf(page, action("undo")));
    expect(await draftTiles(rust)).toHaveLength(1);
    await press("stack");
    await twice(by, await middleOf(page, action("stack-less")));
    expect(await page.textContent('[data-stepper="stack"]')).toContain("4");
  });
});

test("a double tap still aims a stone and plays it, and steps twice through a review", async ({ open }) => {
  const { page, rust, press, twice } = await start(open, (rust) => startGomoku(rust), "continue");
  await twice("touch", await middleOf(page, cell("h8")));
  expect(await movesPlayed(rust)).toEqual(["h8"]);

  await press("back", "gomoku", "gomoku-library");
  await page.fill("textarea", "a1 b2 c3 d4 e6");
  await press("read");
  await page.locator(".graph input").fill("1");
  await twice("touch", await middleOf(page, action("next")));
  expect(await page.locator("[data-stone]").count()).toBe(3);
});

test("a double tap that zooms in on small tiles picks none", async ({ open }) => {
  const row = Array.from({ length: 24 }, (_, at) => ({ x: 8 * at, y: 0, z: 1 }));
  const { page, rust, twice, locate, view } = await start(
    open,
    deal({ code: shareCode(row, "easy") }),
    "continue",
  );
  await twice("touch", (await locate(solution(rust)))[0]);
  expect(await page.getAttribute(".tile-area", "data-zoomed")).toBe("true");
  expect((await view()).moves).toBe(0);
});

describe("when a screen arrives late", () => {
  /** Taps Continue long ago, and holds its reply back until `arrive`. */
  async function awaitingGame(open) {
    const app = await start(open, deal({ level: "hanzi-6" }));
    const { page, presses } = app;
    await page.evaluate(() => {
      const { invoke } = window.__TAURI_INTERNALS__;
      const released = new Promise((release) => Object.assign(window, { release }));
      window.__TAURI_INTERNALS__.invoke = (...call) => released.then(() => invoke(...call));
      addEventListener("pointerup", () => Object.assign(window, { tapsHeard: (window.tapsHeard ?? 0) + 1 }));
    });
    const point = await middleOf(page, action("continue"));
    const began = Date.now();
    await presses.touch(began, point);
    await page.waitForFunction((began) => Date.now() > began + 500, began);
    await hurry(page);
    const arrive = async () => {
      await page.evaluate(() => window.release());
      await page.waitForSelector(".board .tile");
      await settled(page);
    };
    return { ...app, point, arrive };
  }

  test("a tap that comes just as it does is not heard", async ({ open }) => {
    const { page, presses, point, arrive } = await awaitingGame(open);
    const released = Date.now();
    await arrive();
    await presses.touch(released + 100, point);
    expect(await page.evaluate(() => window.tapsHeard)).toBe(1);
  });

  test("a finger that was already down clicks nothing on it", async ({ open }) => {
    const { page, point, arrive } = await awaitingGame(open);
    const hand = await fingers(page);
    await page.evaluate(() => addEventListener("click", () => Object.assign(window, { clicked: true })));
    await hand.down(point);
    await arrive();
    await hand.up();
    await settled(page);
    expect(await page.evaluate(() => window.clicked)).toBeUndefined();
  });
});

describe("Enter", () => {
  async function hold(page) {
    for (let repeats = 0; repeats < 4; repeats++) {
      await page.keyboard.down("Enter");
      await settled(page);
    }
    await page.keyboard.up("Enter");
  }
  const WAYS = [
    ["doubled", ({ twice }) => twice("enter")],
    ["held", ({ page }) => hold(page)],
  ];

  test.for(WAYS)("%s, picks one tile", async ([, enter], { open }) => {
    const app = await start(open, deal({ level: "meadow-1" }), "continue");
    await app.page.keyboard.press("ArrowRight");
    await enter(app);
    expect((await app.view()).moves).toBe(1);
  });

  test.for(WAYS)("%s, does not answer the question that it asks", async ([, enter], { open }) => {
    const prepare = async (rust) => {
      await deal({ level: "hanzi-2" })(rust);
      await pickAll(rust, solution(rust).slice(0, 1));
    };
    const app = await start(open, prepare, "continue", "pause");
    await app.page.focus(action("restart"));
    await enter(app);
    expect(await app.page.locator('[data-dialog="question"]').count()).toBe(1);
  });

  test.for(WAYS)("%s, repeats a stepper", async ([way, enter], { open }) => {
    const app = await start(open, deal({ level: "meadow-1" }), "workshop", "editor", "stack");
    await app.page.focus(action("stack-less"));
    await enter(app);
    expect(await app.page.textContent('[data-stepper="stack"]')).toContain(way === "held" ? "2" : "4");
  });
});
