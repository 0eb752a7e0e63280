import { expect } from "vitest";
import { settled } from "../support/browser.js";
import { BLACK_WINS, cell, DOUBLE_THREE, movesPlayed, startGomoku, stone } from "../support/gomoku.js";
import { fingers } from "../support/touch.js";
import { test } from "./fixtures.js";

/** Opens the app on a saved game of Gomoku, and continues it. */
async function playing(open, setup, moves, reducedMotion = "reduce") {
  const app = await open({ prepare: (rust) => startGomoku(rust, setup, moves), reducedMotion });
  await app.page.tap('[data-action="continue"]');
  await app.page.waitForSelector(".goban");
  await settled(app.page);
  const hand = await fingers(app.page);
  const middle = async (point) => {
    const { x, y, width, height } = await app.page.locator(cell(point)).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const tap = async (point) => hand.tap(await middle(point));
  const play = async (point) => {
    await tap(point);
    await tap(point);
  };
  const press = (action) => app.page.locator(`[data-action="${action}"]`).last().tap();
  return { ...app, hand, middle, tap, play, press };
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("a stone is aimed by one tap and played by a second", async ({ open }) => {
  const { page, rust, hand, middle, tap, play } = await playing(open, {}, [], "no-preference");
  await tap("a1");
  await tap("o15");
  await page.waitForSelector('[data-aim="o15"]');
  await hand.down(await middle("o15"));
  await hand.move(await middle("h8"));
  await hand.up();
  await page.waitForSelector('[data-aim="h8"]');
  expect(await movesPlayed(rust)).toEqual([]);

  await tap("h8");
  await page.waitForSelector(stone("h8"));
  for (const point of BLACK_WINS.slice(1)) {
    await play(point);
    await page.waitForSelector(stone(point));
  }
  await page.waitForSelector('[data-dialog="gomoku-result"]');
  expect(await movesPlayed(rust)).toEqual(BLACK_WINS);
});

test("a screen reader finds the forbidden point, is told why, and plays elsewhere", async ({ open }) => {
  const { page } = await playing(open, { rule: "renju" }, DOUBLE_THREE);
  const activate = (name) => page.getByRole("gridcell", { name, exact: true }).evaluate((it) => it.click());
  await activate("h8 forbidden");
  await page.waitForSelector('[role="status"] :text("two open threes")', { state: "attached" });
  await activate("a1 empty");
  await page.waitForSelector('[role="status"] :text("Black a1")', { state: "attached" });
  expect(await page.getAttribute(cell("a1"), "aria-label")).toBe("a1 black stone");
});

test("one touch on a forbidden point says why", async ({ open }) => {
  const { page, tap } = await playing(open, { rule: "renju" }, DOUBLE_THREE);
  await tap("h8");
  await page.waitForSelector('.bubble:text-is("Black may not play h8: it makes two open threes.")');
});

test("a clock that runs out ends a Swap2 game, and a rematch keeps its choices", async ({ open }) => {
  const setup = { opening: "swap2", size: 13, clock: { base: 2, increment: 0 } };
  const { page, rust, play, press } = await playing(open, setup);
  await play("g7");
  await page.waitForSelector('[data-dialog="gomoku-result"] :text("Player 2 wins")');
  await press("rematch");
  await page.waitForSelector('.bubble:has-text("Player 1: Place three stones")');
  expect((await rust.invoke("gomoku_current")).setup).toMatchObject(setup);
});

test("the computer waits while the window is hidden", async ({ open }) => {
  const { page, rust, play } = await playing(open, { opponent: "club" });
  await setHidden(page, true);
  await play("h8");
  await page.waitForSelector(stone("h8"));
  expect(await rust.send("gomoku_think")).toEqual({ Err: { code: "cancelled" } });
  await setHidden(page, false);
  await page.waitForSelector('.goban[data-playable="true"]');
  expect(await movesPlayed(rust)).toHaveLength(2);
});

test("no game is thrown away without a question", async ({ open }) => {
  const { page, rust, press } = await playing(open, {}, ["h8"]);
  const declining = async (...actions) => {
    for (const action of [...actions, "no"]) await press(action);
  };
  await declining("resign");
  await declining("menu", "new-game");
  await press("close");
  await press("back");
  await declining("gomoku", "play");
  await press("gomoku-library");
  await page.fill("textarea", "a1 b2");
  await declining("read", "play-on", "play");
  expect((await rust.invoke("gomoku_current")).position).toMatchObject({ moves: ["h8"], outcome: null });

  await press("play");
  await press("yes");
  await page.waitForSelector(`[data-screen="gomoku-game"] ${stone("b2")}`);
  await press("back");
  await page.waitForSelector('[data-screen="gomoku"]');
});

test("a record's names and comments are shown as text, and its moves are copied", async ({ open }) => {
  const { page, press } = await playing(open);
  const markup = "<img src=x><b>bold</b>";
  for (const action of ["back", "gomoku", "gomoku-library"]) await press(action);
  await page.fill("textarea", `(;GM[4]PB[${markup}];B[hh];W[ig]C[${markup}])`);
  await press("read");
  expect(await page.textContent('[data-seat="black"] bdi')).toBe(markup);
  await press("comment");
  expect(await page.textContent(".comment")).toBe(markup);
  for (const action of ["close", "menu", "copy-moves"]) await press(action);
  await page.waitForFunction(() => window.clipboardText === "h8i9");
});

test("a record's notes are listed, and its review shows set-up stones, a pass and other lines", async ({
  open,
}) => {
  const { page, press } = await playing(open);
  for (const action of ["back", "gomoku", "gomoku-library"]) await press(action);
  await page.fill("textarea", "(;RU[Pente]AB[hh][ih]PL[W](;W[];B[aa])(;W[gg]))");
  await press("read");
  await page.waitForSelector('.record-notes:has-text("“Pente” is not known")');
  await press("record");
  await page.waitForSelector(`${stone("a15")} .black`);
  expect(await page.locator(".stone .black").count()).toBe(3);
  await press("previous");
  await page.waitForSelector(".bubble >> text=/White passed|The pass/");
  await press("branch");
  await page.waitForSelector(`${stone("g9")} .white`);
});

test("the last puzzle to be solved says so, and tells of its achievement", async ({ open }) => {
  const { page, rust, press, play } = await playing(open);
  const hinted = async () => (await rust.invoke("gomoku_puzzle_hint")).point;
  for (const { id } of (await rust.invoke("get_overview")).gomoku.puzzles.slice(1)) {
    let view = await rust.invoke("gomoku_start_puzzle", { id });
    while (view.answer?.kind !== "solved")
      view = await rust.invoke("gomoku_try_move", { point: await hinted() });
  }
  for (const action of ["back", "gomoku", "gomoku-puzzles", "gomoku-classics", "play"]) await press(action);
  await page.waitForSelector(".stone");
  await settled(page);
  while ((await page.locator('[data-wins="true"]').count()) === 0) {
    const point = await hinted();
    await play(point);
    await page.waitForSelector(stone(point));
  }
  await expect.poll(() => page.textContent(".bubble")).toMatch(/^Solved!\nAchievement: /);
  expect(await page.textContent("dialog h2")).toBe("7 sheep join the fold!");
});

/** Follows the hints to the end of the game. */
async function winByHints({ page, rust, play }) {
  while (!(await rust.invoke("gomoku_current")).position.outcome) {
    const { point } = await rust.invoke("gomoku_hint");
    await play(point);
    await page.waitForSelector(stone(point));
    await page.waitForSelector('.goban[data-playable="true"], [data-wins="true"]');
  }
}

test("an achievement is told with the win that earns it, and not with the next", async ({ open }) => {
  const app = await playing(open, { opponent: "random" });
  const { page, press } = app;
  const win = async (...events) => {
    await winByHints(app);
    for (const action of events) await press(action);
    await page.waitForSelector('[data-dialog="gomoku-result"]');
    return page.locator(".rewards li").allTextContents();
  };
  expect(await win("welcome")).toEqual(["Achievement: High five"]);
  await press("rematch");
  await page.waitForSelector(".stone", { state: "detached" });
  await settled(page);
  expect(await page.locator(".toast").count()).toBe(0);
  expect(await win()).toEqual([]);
});

test("an achievement is told to a player who leaves before the result opens", async ({ open }) => {
  const app = await playing(open, { opponent: "random" });
  // The result waits for the keys to rest.
  await app.page.evaluate(() => setInterval(() => dispatchEvent(new KeyboardEvent("keydown")), 100));
  await winByHints(app);
  await settled(app.page);
  await app.press("back");
  expect(await app.page.textContent(".toast")).toBe("Achievement: High five");
});

test("the review of a game just played goes to the move that lost it", async ({ open }) => {
  // White's one wasted move, a1, ignores an open three.
  const { page, play, press } = await playing(open, {}, "h8 i9 i8 h9 j8 a1 k8 g8".split(" "));
  await play("l8");
  await page.waitForSelector('[data-dialog="gomoku-result"]');
  await press("review");
  await page.waitForSelector(".blunder");
  expect(await page.locator("[data-stone]").count()).toBe(6);
});
