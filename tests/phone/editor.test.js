import { expect } from "vitest";
import { settled } from "../support/browser.js";
import { boardPoints, draftTiles, drawBlock } from "../support/editor.js";
import { guide } from "../support/guide.js";
import { fingers } from "../support/touch.js";
import { test } from "./fixtures.js";

const DESKTOP = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };

/** Opens the app past its first run, which would go straight to a lesson. */
function openAtHome(open, { prepare, ...options } = {}) {
  const getReady = async (rust) => {
    await rust.invoke("new_game", { source: { level: "meadow-1" } });
    await prepare?.(rust);
  };
  return open({ prepare: getReady, reducedMotion: "reduce", ...options });
}

async function editing(open, options) {
  const app = await openAtHome(open, options);
  const { page, rust } = app;
  const { press } = guide(page);
  await press("workshop");
  await press("editor");
  await page.waitForSelector(".editor-board");
  await settled(page);
  const hand = await fingers(page);
  const at = (...points) => page.evaluate(boardPoints, points);
  const tap = async (point) => hand.tap((await at(point))[0]);
  const drag = async (...points) => {
    const [start, ...rest] = await at(...points);
    await hand.down(start);
    for (const point of rest) await hand.move(point);
    await hand.up();
  };
  const tiles = () => expect.poll(() => draftTiles(rust), { timeout: 15_000 });
  const figure = (name) =>
    expect.poll(() => page.textContent(`[data-figure="${name}"]`), { timeout: 60_000 });
  return { ...app, hand, at, tap, drag, press, tiles, figure };
}

const row = (y, z, ...xs) => xs.map((x) => [x, y, z]);

/** Runs in the page: how opaque and how light a canvas is at a point of the window. */
function inkAt([name, { x, y }]) {
  const canvas = document.querySelector(`.editor-board .${name}`);
  const box = canvas.getBoundingClientRect();
  const pixel = [(x - box.x) * devicePixelRatio, (y - box.y) * devicePixelRatio];
  const [red, , , alpha] = canvas.getContext("2d").getImageData(...pixel, 1, 1).data;
  return alpha === 0 ? "none" : red > 240 ? "bright" : "dark";
}

test("a finger lays, paints and erases, and a stroke is undone whole", async ({ open }) => {
  const { tap, drag, press, tiles, figure } = await editing(open);
  await tap([-28, -28]);
  await figure("grade").toBe("1 too many");
  await drag([-12, 4], [2, 6], [20, 2]);
  const first = row(-32, 1, -32);
  await tiles().toEqual([...first, ...row(0, 1, -16, -8, 0, 8, 16)]);
  await figure("count").toBe("6 tiles");
  await figure("grade").toBe("Easy");
  await press("erase");
  await drag([-4, 4], [12, 4]);
  await tiles().toEqual([...first, ...row(0, 1, -16, 16)]);
  await press("undo");
  await press("undo");
  await tiles().toEqual(first);
  await press("redo");
  await figure("count").toBe("6 tiles");
});

test("the layer in hand is bright, those below are dark and those above are ghosts", async ({ open }) => {
  const { page, at, tap, press, figure } = await editing(open);
  for (const x of [-20, 4, 20]) {
    await tap([x, 4]);
    await page.waitForSelector('[data-action="layer-more"]:not([aria-disabled="true"])');
    await press("layer-more");
  }
  await figure("count").toBe("3 tiles");
  await press("layer-less");
  await press("layer-less");
  const corners = await at([-23, 2], [1, 2], [17, 2]);
  const inks = (name) => Promise.all(corners.map((point) => page.evaluate(inkAt, [name, point])));
  expect(await inks("solid")).toEqual(["dark", "bright", "none"]);
  expect(await inks("ghosts")).toEqual(["none", "none", "bright"]);
  await press("preview");
  expect(await inks("solid")).toEqual(["bright", "bright", "bright"]);
});

test("a mirrored blind stack is aimed, laid, dragged and nudged", async ({ open }) => {
  const { page, tap, drag, press, tiles } = await editing(open);
  await press("mirror");
  await press("stack");
  await press("stack-direction");
  for (let length = 6; length > 2; length--) await press("stack-less");
  await drag([4, 4], [20, -20]);
  const pair = (x, y) => [...row(y, 1, -8 - x, x), ...row(y + 1, 2, -8 - x, x)];
  await tiles().toEqual(pair(16, -24));
  await press("move");
  await drag([20, -20], [20, -12], [20, -8]);
  await tiles().toEqual(pair(16, -12));
  await press("nudge-left");
  await tiles().toEqual(pair(15, -12));
  await tap([0, 20]);
  await page.waitForSelector(".editor-options", { state: "detached" });
});

test("a pinch zooms and leaves no tile behind, even if its first finger had begun to draw", async ({
  open,
}) => {
  const { hand, at, tap, tiles } = await editing(open);
  const [first, moved, second] = await at([-12, 4], [-4, 4], [12, 4]);
  await hand.down({ ...first, id: 0 });
  await hand.move({ ...moved, id: 0 });
  await tiles().toHaveLength(2);
  await hand.down({ ...moved, id: 0 }, { ...second, id: 1 });
  for (const by of [20, 40]) {
    await hand.move({ ...moved, x: moved.x - by, id: 0 }, { ...second, x: second.x + by, id: 1 });
  }
  await hand.up();
  await tiles().toEqual([]);
  const [left, right] = await at([-4, 4], [12, 4]);
  expect(right.x - left.x).toBeGreaterThan(1.5 * (second.x - moved.x));
  await tap([4, 4]);
  await tiles().toEqual([[0, 0, 1]]);
});

test("a test play comes back to the same history, and a reload to the same draft", async ({ open }) => {
  const { page, drag, press, tiles, figure } = await editing(open);
  await drag([-12, 4], [12, 4]);
  await figure("count").toBe("4 tiles");
  await press("test");
  expect(await page.textContent(".toast")).toContain("add 2 or erase 1");
  await drag([-12, 20], [-4, 20]);
  await figure("count").toBe("6 tiles");
  await press("test");
  await page.waitForSelector('[data-screen="game"]');
  await figure("left").toBe("6");
  await press("pause");
  await press("leave");
  await press("undo");
  await tiles().toHaveLength(4);
  await page.reload();
  await press("workshop");
  await press("editor");
  await figure("count").toBe("4 tiles");
});

test("a built-in board replaces a changed draft only when asked to, and is graded anew", async ({ open }) => {
  const { page, tap, press, figure } = await editing(open);
  await tap([4, 4]);
  await press("menu");
  await press("start");
  await page.tap('[data-option="classic"]');
  for (const [answer, count] of Object.entries({ no: "1 tile", yes: "111 tiles" })) {
    await page.tap('[data-board="hanzi-4"]');
    await press(answer);
    await figure("count").toBe(count);
  }
  await figure("grade").toBe("Medium");
  await press("details");
  await page.tap('[data-choice="difficulty"] [data-option="easy"]');
  await figure("grade").toBe("Easy");
});

test("an unfinished board waits in My levels, and is taken up again from there", async ({ open }) => {
  const { page, rust, tap, press, figure } = await editing(open);
  // After a drag, Chromium may make no click of the next tap.
  await tap([-4, 4]);
  await settled(page);
  await tap([4, 4]);
  await figure("grade").toBe("1 short");
  await press("save");
  await press("save-name");
  await page.waitForSelector('.toast:has-text("as a draft")');
  await press("back");
  await press("editor");
  await figure("count").toBe("0 tiles");
  await press("back");
  await page.tap("[data-my-level] .level");
  await figure("count").toBe("2 tiles");
  await settled(page);
  await tap([12, 4]);
  await press("save");
  const levels = async () => (await rust.invoke("list_levels")).levels.map((level) => level.draft);
  await expect.poll(levels, { timeout: 15_000 }).toEqual([false]);
});

test("the mouse shows where a tile will go, and its right button erases", async ({ open }) => {
  const { page, at, tiles } = await editing(open, DESKTOP);
  const [start, end] = await at([4, 4], [20, 4]);
  await page.mouse.move(start.x, start.y);
  await page.waitForSelector('.aim rect[x="0"][y="0"]');
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
  await page.mouse.click(start.x, start.y, { button: "right" });
  await tiles().toEqual(row(0, 1, 8, 16));
});

test("a level is drawn, named and saved by keyboard alone", async ({ open }) => {
  const { page, rust } = await openAtHome(open, DESKTOP);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const tiles = () => expect.poll(() => draftTiles(rust), { timeout: 15_000 });
  for (const action of ["workshop", "editor"]) {
    await page.waitForSelector(`[data-action="${action}"]`);
    while ((await page.locator(`[data-action="${action}"]:focus`).count()) === 0) await keys("Tab");
    await keys("Enter");
  }
  await page.waitForSelector(".editor-board");
  await keys("ArrowRight", "ArrowDown");
  await page.waitForSelector('[role="status"]:has-text("0.5 right, 0.5 down: empty")');
  await keys("Shift+ArrowRight", "Shift+ArrowRight", "Delete");
  await page.waitForSelector('[role="status"]:has-text("Removed 1. 2 tiles.")');
  await keys("]", "ArrowLeft", "Enter", "v", "Enter");
  await page.waitForSelector(".selected rect");
  await keys("ArrowUp", "ArrowUp", "ArrowUp", "Control+z");
  await tiles().toEqual([...row(0, 1, 0, 8), [12, -2, 2]]);
  await keys("Control+s");
  await page.waitForSelector("input:focus");
  await page.keyboard.type("<b>Dean's steps</b>");
  await keys("Enter");
  await page.waitForSelector('.toast:has-text("Saved to My levels")');
  await keys("Escape");
  await page.waitForSelector(`[data-screen="workshop"]:has-text("<b>Dean's steps</b>")`);
});

test("a board of 3,000 tiles can be zoomed into and drawn on", async ({ open }) => {
  const prepare = (rust) => drawBlock(rust, { columns: 25, rows: 20, layers: 6 });
  const { page, at, tap, press, figure } = await editing(open, { prepare });
  await figure("count").toBe("3000 tiles");
  await page.keyboard.press("e");
  await tap([0, 0]);
  await figure("count").toBe("2999 tiles");
  for (let step = 0; step < 4; step++) await press("zoom-in");
  const [left, right] = await at([0, 0], [8, 0]);
  expect(right.x - left.x).toBeGreaterThan(44);
  await tap([10, 0]);
  await figure("count").toBe("2998 tiles");
});
