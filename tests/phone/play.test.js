import { expect } from "vitest";
import { settled } from "../support/browser.js";
import { tileMiddles } from "../support/layout.js";
import { isSamePile, pileLevels } from "../support/pile.js";
import {
  largestLevels,
  lose,
  pickAll,
  setSettings,
  shareCode,
  solution,
  worstPick,
} from "../support/play.js";
import { until } from "../support/project.js";
import { fingers } from "../support/touch.js";
import { test } from "./fixtures.js";

const STACK = [1, 2, 3].map((z) => ({ x: 0, y: 0, z }));

/** With no frames, nothing that is deferred is ever drawn. */
function stopFrames(page) {
  return page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
}

/** Opens the app on a saved game of a level, and continues it. */
async function playing(open, level, { before, ...options } = {}) {
  const prepare = async (rust) => {
    await rust.invoke("new_game", { source: { level }, seed: 1 });
    await before?.(rust);
  };
  const app = await open({ prepare, ...options });
  await app.page.click('[data-action="continue"]');
  await app.page.waitForSelector(".board .tile");
  await settled(app.page);
  const view = async () => (await app.rust.invoke("current_game")).view;
  const moves = (count) => until(`${count} moves`, async () => (await view()).moves === count);
  const locate = (ids) => app.page.evaluate(tileMiddles, ids);
  return { ...app, view, moves, locate, hand: await fingers(app.page) };
}

test("a level is won by touch, with no wait between taps", async ({ open }) => {
  const { page, rust, hand, locate } = await playing(open, "hanzi-3");
  for (const point of await locate(solution(rust))) await hand.tap(point);
  await page.tap('[data-dialog="won"] [data-action="next"]');
  await page.waitForSelector("text=Hanzi Blocks 4");
  expect(await page.textContent('[data-figure="score"]')).toBe("3,800");
});

test("two thumbs at once pick two tiles, and sliding off picks none", async ({ open }) => {
  const { hand, locate, view, moves } = await playing(open, "meadow-1");
  const free = (await view()).board.filter((tile) => tile.free).map((tile) => tile.id);
  const [slid, left, right] = (await locate(free)).map((point, id) => ({ ...point, id }));
  await hand.down(slid);
  await hand.move({ ...slid, y: slid.y + 90 });
  await hand.up();
  await hand.down(left);
  await hand.down(left, right);
  await hand.up();
  await moves(2);
  expect((await view()).tray.map((tile) => tile.id).sort()).toEqual(free.slice(1, 3).sort());
});

test("a pick draws the board at once, and hands the focus to the tile that it frees", async ({ open }) => {
  const before = (rust) => rust.invoke("new_game", { source: { code: shareCode(STACK, "easy") } });
  const { page, rust, hand, locate } = await playing(open, "meadow-1", { before });
  const [top, middle, bottom] = solution(rust);
  await page.keyboard.press("ArrowRight");
  await stopFrames(page);
  await hand.tap((await locate([top]))[0]);
  await page.waitForSelector(`.tray [data-id="${top}"]`);
  expect(await page.getAttribute(".board :focus", "data-id")).toBe(String(middle));
  await page.keyboard.press("Enter");
  await page.waitForSelector(`.tray [data-id="${middle}"]`);
  expect(await page.getAttribute(".board :focus", "data-id")).toBe(String(bottom));
});

test("a slow hint holds up no pick, and is not shown after one", async ({ open }) => {
  const { page, rust, hand, locate } = await playing(open, "meadow-1");
  await page.evaluate(() => {
    const { invoke } = window.__TAURI_INTERNALS__;
    const released = new Promise((releaseHint) => Object.assign(window, { releaseHint }));
    window.__TAURI_INTERNALS__.invoke = (command, args) =>
      invoke(command, args).then((reply) =>
        command === "prepare_hint" ? released.then(() => reply) : reply,
      );
  });
  await page.tap('[data-tool="hint"]');
  await page.waitForSelector('.sheep[data-mood="thinking"]');
  await hand.tap((await locate(solution(rust)))[0]);
  await page.waitForSelector(".tray .tile");
  await page.evaluate(() => window.releaseHint());
  await settled(page);
  expect([await page.locator(".tray .tile").count(), await page.locator(".marked").count()]).toEqual([1, 0]);
});

test("no built-in board up to 8 tiles wide has tiles under 40 px at 360×640", async ({ open }) => {
  const { page, rust } = await playing(open, "meadow-1", { reducedMotion: "reduce" });
  const { all } = await largestLevels(rust);
  const largest = all
    .filter(({ width, height }) => width <= 64 && height >= 64)
    .sort((a, b) => b.height - a.height);
  const lessons = ["pasture-5", "pasture-7", "pasture-9", "farmyard-1", "farmyard-4", "river-2"];
  expect(all.filter(({ width }) => width > 64).map(({ id }) => id)).toEqual(["hanzi-6"]);
  for (const level of [...largest.slice(0, 2).map(({ id }) => id), ...lessons]) {
    await rust.invoke("new_game", { source: { level }, seed: 1 });
    await page.reload();
    await page.tap('[data-action="continue"]');
    expect((await page.locator(".board .tile").first().boundingBox()).width, level).toBeGreaterThanOrEqual(
      40,
    );
  }
});

test("only a free tile brightens under the mouse", async ({ open }) => {
  const { page, view, locate } = await playing(open, "meadow-1", { isMobile: false, hasTouch: false });
  const lookUnder = async ({ id }, offset) => {
    const [{ x, y }] = await locate([id]);
    await page.mouse.move(x, y + offset);
    await settled(page);
    return page.$$eval(
      ".tile",
      (tiles) => new Set(tiles.map((tile) => getComputedStyle(tile).background)).size,
    );
  };
  const { board } = await view();
  expect([await lookUnder(board[0], -20), await lookUnder(board.at(-1), 0)]).toEqual([1, 2]);
});

test("the pile after many picks is what it would be if drawn afresh", async ({ open }) => {
  const { page, rust, hand, locate } = await playing(open, "summit-10");
  const pile = () => page.evaluate(pileLevels);
  const dealt = await pile();
  for (const point of await locate(solution(rust).slice(0, 40))) await hand.tap(point);
  await page.waitForSelector(`.board[data-tiles="${solution(rust).length - 40}"]`);
  await settled(page);
  const played = await pile();
  expect(isSamePile(played, dealt)).toBe(false);
  await page.reload();
  await page.tap('[data-action="continue"]');
  await page.waitForSelector(".board .tile");
  await until("the same pile", async () => isSamePile(await pile(), played), 10_000);
});

test("an animation that has ended holds on to nothing, since WebKit would never free it", async ({
  open,
}) => {
  const { page, rust, hand, locate } = await playing(open, "meadow-1");
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.played = [];
    Element.prototype.animate = function (...how) {
      return window.played[window.played.push(animate.apply(this, how)) - 1];
    };
  });
  for (const point of await locate(solution(rust))) await hand.tap(point);
  await page.waitForSelector('[data-dialog="won"]');
  await settled(page);
  const held = await page.evaluate(() => window.played.map(({ effect, timeline }) => effect ?? timeline));
  expect(new Set(held)).toEqual(new Set([null]));
});

test("a screen reader finds the free tiles by name, and hears the tray and the clears", async ({ open }) => {
  const { page, rust } = await playing(open, "meadow-1");
  const tiles = page.getByRole("group", { name: "Board" }).getByRole("button", { name: /\w/ });
  expect(await tiles.count()).toBe(9);
  const { board } = (await rust.invoke("current_game")).view;
  const free = board.filter((tile) => tile.free);
  const alike = free
    .map((one) => free.filter((tile) => tile.kind === one.kind))
    .find((all) => all.length >= 3);
  for (const [at, heard] of [/Tray 1 of 7/, /Tray 2 of 7/, /Cleared three.*Tray 0 of 7/].entries()) {
    await page.dispatchEvent(`.tile[data-id="${alike[at].id}"]`, "click");
    await page.getByRole("status").getByText(heard).waitFor({ state: "attached" });
  }
});

test("hiding the window stops the clock and hides the board", async ({ open }) => {
  const { page, view } = await playing(open, "hanzi-2");
  await until("the clock to run", async () => (await view()).timeMs > 0);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.waitForSelector('[data-dialog="pause"]');
  expect(await page.locator(":is(.board .tile, .pile):visible").count()).toBe(0);
  await until("the clock to stop", async () => {
    const { timeMs } = await view();
    await settled(page);
    return (await view()).timeMs === timeMs;
  });
});

test("nothing that was played is thrown away without a question", async ({ open }) => {
  const before = (rust) => pickAll(rust, solution(rust).slice(0, 2));
  const { page, rust, view } = await playing(open, "hanzi-2", { before });
  const declined = async (selector) => {
    const { game } = await view();
    await page.tap(selector);
    await page.tap('[data-dialog="question"] [data-action="no"]');
    await page.waitForSelector('[data-dialog="question"]', { state: "detached" });
    expect((await view()).game).toBe(game);
  };
  await page.tap('[data-action="pause"]');
  await declined('[data-action="restart"]');
  await declined('[data-action="new-deal"]');
  await page.tap('[data-action="leave"]');
  await page.tap('[data-action="classics"]');
  await declined('[data-level="hanzi-1"]');
  await lose(rust);
  await page.tap('[data-action="continue"]');
  await declined('.loss [data-action="restart"]');
  await page.keyboard.press("Escape");
  for (const action of ["leave", "new-deal"]) await declined(`[data-action="${action}"]`);
  await page.tap('[data-action="leave"]');
  await page.waitForSelector('[data-dialog="question"]');
  await page.keyboard.press("Escape");
  await page.waitForSelector('[data-dialog="question"]', { state: "detached" });
  expect(await page.locator('[data-dialog="lost"]').count()).toBe(1);
});

test("language and faces change at once, and are kept", async ({ open }) => {
  const { page } = await playing(open, "meadow-1");
  for (const action of ["pause", "settings"]) await page.tap(`[data-action="${action}"]`);
  await page.tap('[data-option="zh"]');
  await page.tap('[data-option="mahjong"]');
  await expect.poll(() => page.textContent("h1")).toBe("设置");
  await page.tap('[data-action="back"]');
  await page.tap("text=继续游戏");
  await page.reload();
  await page.tap("text=继续游戏");
  expect(await page.getAttribute(".board .free img", "src")).toContain("mahjong");
});

test("the warning comes with the pick that loses, before the tray is full", async ({ open }) => {
  let fatal;
  const before = async (rust) => {
    await setSettings(rust, { warnWhenLost: true });
    for (let seed = 1; fatal === undefined; seed++) {
      let { view } = await rust.invoke("new_game", { source: { level: "hanzi-2" }, seed });
      const picks = [];
      while (!(await rust.invoke("check_lost"))) {
        picks.push(worstPick(view));
        ({ view } = await rust.invoke("pick", { id: picks.at(-1) }));
      }
      if (view.status === "lost") continue;
      fatal = picks.pop();
      await rust.invoke("restart_game");
      await pickAll(rust, picks);
    }
  };
  const { page, view } = await playing(open, "hanzi-2", { before });
  await page.tap(`.tile[data-id="${fatal}"]`);
  expect(await page.textContent(".bubble")).toContain("can't win from here");
  expect((await view()).status).toBe("playing");
});

test("the clock shows the same time after a visit to the settings", async ({ open }) => {
  const { page } = await playing(open, "hanzi-2");
  await page.waitForFunction(() => document.querySelector('[role="timer"]').textContent !== "0:00");
  await page.tap('[data-action="pause"]');
  await page.waitForSelector("dialog");
  await settled(page);
  const shown = await page.textContent('[role="timer"]');
  for (const action of ["settings", "back"]) await page.tap(`[data-action="${action}"]`);
  expect(await page.textContent('[role="timer"]')).toBe(shown);
});
