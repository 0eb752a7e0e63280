import { expect } from "vitest";
import { settled } from "../support/browser.js";
import { tileMiddles } from "../support/layout.js";
import { shareCode, solution } from "../support/play.js";
import { until } from "../support/project.js";
import { fingers } from "../support/touch.js";
import { test } from "./fixtures.js";

const COLUMNS = 24;
const MIDDLE = { x: 180, y: 260 };

/** Opens a board of two layers, 24 tiles wide, whose tiles are 14 px across on the phone. */
async function playingWide(open, options) {
  const places = Array.from({ length: COLUMNS * 12 }, (_, at) => ({
    x: 8 * (at % COLUMNS),
    y: 8 * (Math.floor(at / COLUMNS) % 6),
    z: at < COLUMNS * 6 ? 1 : 2,
  }));
  const prepare = (rust) => rust.invoke("new_game", { source: { code: shareCode(places, "easy") } });
  const app = await open({ prepare, ...options });
  const { page, rust } = app;
  await page.click('[data-action="continue"]');
  await page.waitForSelector(".board .tile");
  await settled(page);
  return {
    ...app,
    hand: await fingers(page),
    box: () => page.locator(".board").boundingBox(),
    tray: async () => (await rust.invoke("current_game")).view.tray.map((tile) => tile.id),
  };
}

test("a wide board is pinched larger, dragged and played, and neither gesture picks", async ({ open }) => {
  const { page, hand, box, tray } = await playingWide(open);
  const whole = await box();
  const apart = (reach) => [-1, 1].map((side, id) => ({ ...MIDDLE, x: MIDDLE.x + side * reach, id }));
  await hand.down(apart(30)[0]);
  await hand.down(...apart(30));
  for (const reach of [50, 70, 90]) await hand.move(...apart(reach));
  await hand.up();
  await settled(page);
  const zoomed = await box();
  expect(zoomed.width / whole.width).toBeCloseTo(3, 1);

  await hand.down(MIDDLE);
  for (const x of [160, 120, 80]) await hand.move({ ...MIDDLE, x });
  await hand.down({ ...MIDDLE, x: 80, id: 0 }, { ...MIDDLE, id: 1 });
  await hand.up();
  await settled(page);
  expect((await box()).x).toBeCloseTo(zoomed.x - 100, 0);

  const id = await page.evaluate(({ x, y }) => Number(document.elementFromPoint(x, y).dataset.id), MIDDLE);
  await hand.tap(MIDDLE);
  await page.waitForSelector(".tray .tile");
  expect(await tray()).toEqual([id]);
});

test("a tap on tiles too small to choose among zooms in on them", async ({ open }) => {
  const { page, rust, hand, box, tray } = await playingWide(open);
  const [first] = solution(rust);
  await hand.tap((await page.evaluate(tileMiddles, [first]))[0]);
  await until("the zoom", async () => (await box()).width > 40 * COLUMNS);
  await settled(page);
  await hand.tap((await page.evaluate(tileMiddles, [first]))[0]);
  await page.waitForSelector(".tray .tile");
  expect(await tray()).toEqual([first]);
});

test("keys zoom, the focus stays in sight, and a mouse drags without picking", async ({ open }) => {
  const { page, box, tray } = await playingWide(open, { isMobile: false, hasTouch: false });
  for (const key of ["+", "+", "ArrowRight"]) await page.keyboard.press(key);
  const focused = await page.locator(".tile:focus").boundingBox();
  expect([focused.width > 30, focused.x >= 0, focused.x + focused.width <= 360]).toEqual([true, true, true]);

  const before = await box();
  await page.mouse.move(MIDDLE.x, MIDDLE.y);
  await page.mouse.down();
  await page.mouse.move(MIDDLE.x + 80, MIDDLE.y, { steps: 4 });
  await page.mouse.up();
  await settled(page);
  expect((await box()).x).toBeCloseTo(before.x + 80, 0);
  expect(await tray()).toEqual([]);
});

test("a built-in board has no zoom", async ({ open }) => {
  const prepare = (rust) => rust.invoke("new_game", { source: { level: "hanzi-6" } });
  const { page } = await open({ prepare, viewport: { width: 320, height: 568 } });
  await page.click('[data-action="continue"]');
  await page.waitForSelector(".board .tile");
  await settled(page);
  expect(await page.locator(".zoom-buttons").count()).toBe(0);
});
