import { expect } from "vitest";
import { settled } from "../support/browser.js";
import { fingers } from "../support/touch.js";
import { test } from "./fixtures.js";

/** Kinds of the Farm set. */
const [SHEEP, CARROT, GRAPES] = [0, 1, 2];
/**
 * On the left, a carrot under a stack of four. On the right, a sheep that shows through a gap between
 * two tiles, and a tile of which only a sliver shows.
 */
const TILES = [
  [0, 0, 1, CARROT],
  [4, 0, 2, GRAPES],
  [4, 0, 3, SHEEP],
  [4, 0, 4, CARROT],
  [4, 0, 5, SHEEP],
  [24, 0, 1, SHEEP],
  [19, 0, 2, CARROT],
  [30, 0, 2, GRAPES],
  [31, 0, 3, GRAPES],
].map(([x, y, z, kind]) => ({ x, y, z, kind }));

async function playing(open, options) {
  const prepare = async (rust) => {
    await rust.invoke("workshop_read_text", { text: JSON.stringify({ tiles: TILES }) });
    await rust.invoke("workshop_show", { board: { map: 0 } });
    await rust.invoke("new_game", { source: { workshop: "opened" } });
  };
  const { page, rust } = await open({ prepare, ...options });
  await page.click('[data-action="continue"]');
  await page.waitForSelector(".board .tile");
  await settled(page);
  const box = await page.locator(".board").boundingBox();
  return {
    page,
    /** The point of the window at this many board units from the left, halfway down. */
    at: (units) => ({ x: box.x + (box.width * units) / 39, y: box.y + box.height / 2 }),
    caption: (words) => page.locator(".look-caption", { hasText: words }).locator("p").waitFor(),
    async pick(names) {
      for (const name of names) {
        const id = await page.getByRole("button", { name }).last().getAttribute("data-id");
        await page.tap(`.board [data-id="${id}"]`);
        await page.waitForSelector(`.board [data-id="${id}"]`, { state: "detached" });
      }
    },
    moves: async () => (await rust.invoke("current_game")).view.moves,
  };
}

test("only tiles take the pointer, and a touch through a gap reaches the covered tile", async ({ open }) => {
  const { page, at, caption, moves } = await playing(open);
  const pointerEvents = await page.$eval("button.tile", (tile) => {
    const chain = [];
    for (let element = tile; !element.matches("main"); element = element.parentElement) chain.push(element);
    return chain.map((element) => getComputedStyle(element).pointerEvents);
  });
  expect(pointerEvents).toEqual(["auto", "none", "none", "none", "none"]);
  expect(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).className, at(28))).toBe("pile");
  // A broad finger also touches the free tile beside it, to which the browser sends the event.
  await (await fingers(page)).tap({ ...at(27.4), radiusX: 20, radiusY: 20 });
  await caption("Under 3 tiles");
  expect(await moves()).toBe(0);
});

test("holding a tile looks at it and picks nothing, and the finger can move on", async ({ open }) => {
  const { page, at, caption, moves } = await playing(open);
  const hand = await fingers(page);
  await hand.down(at(8));
  await caption("sheep, on a pile 5 high Frees 1 tile, 1 out of sight");
  await hand.move(at(2));
  await caption("carrot Under 4 tiles, 3 out of sight");
  await hand.up();
  await page.waitForSelector(".highlights", { state: "hidden" });
  expect(await moves()).toBe(0);
});

test("hover and keys look too, and name no face that is hidden", async ({ open }) => {
  const { page, at, caption, moves } = await playing(open, { isMobile: false, hasTouch: false });
  await page.mouse.move(at(30.5).x, at(30.5).y);
  await caption("unknown face, on a pile 2 high Under 1 tile");
  await page.mouse.move(0, 0);
  for (const key of ["l", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await caption("carrot Under 4 tiles");
  await page.keyboard.press("Escape");
  await page.waitForSelector(".highlights", { state: "hidden" });
  expect([await moves(), await page.locator("dialog").count()]).toEqual([0, 0]);
});

test.for([
  { width: 1200, height: 760 },
  { width: 640, height: 360 },
])("a look's caption keeps off the sheep and its words at $width×$height", async (viewport, { open }) => {
  const { page, at, caption } = await playing(open, { viewport, isMobile: false, hasTouch: false });
  await page.mouse.move(at(8).x, at(8).y);
  await caption("sheep");
  const box = (selector) => page.locator(selector).boundingBox();
  const [words, row] = [await box(".look-caption p"), await box(".sheep-row")];
  expect([words.y >= 0, words.y + words.height <= row.y]).toEqual([true, true]);
});

test("each pick lightens what it uncovers, for the eye and for a screen reader", async ({ open }) => {
  const { page, at } = await playing(open);
  const covered = page.getByRole("list", { name: "Covered tiles" }).getByRole("listitem");
  const lightness = () =>
    page.$eval(
      ".pile",
      (pile, { x }) => {
        const [box, board] = [pile, document.querySelector(".board")].map((it) => it.getBoundingClientRect());
        return pile.getContext("2d").getImageData(x - box.x, board.y - box.y + 4, 1, 1).data[0];
      },
      at(28.5),
    );
  const shades = [await lightness()];
  expect(await covered.allTextContents()).toEqual([
    "carrot, under 3 or more tiles",
    "sheep, under 3 or more tiles",
  ]);
  for (const [units, heard] of [
    [35, "sheep, under 2 tiles: carrot, grapes"],
    [35, "sheep, under 1 tile: carrot"],
  ]) {
    await page.touchscreen.tap(at(units).x, at(units).y);
    await covered.getByText(heard).waitFor({ state: "attached" });
    shades.push(await lightness());
  }
  expect([shades[1] - shades[0] > 40, shades[2] - shades[1] > 40]).toEqual([true, true]);
  expect(await page.getAttribute(".board [data-height]", "data-height")).toBe("5");
});

test("a pick's flight is in its first frame, and the whole board is drawn by the second", async ({
  open,
}) => {
  const { page, at } = await playing(open);
  const watch = await page.evaluateHandle(() => {
    const frame = () => new Promise(requestAnimationFrame);
    const tray = document.querySelector(".tray");
    const pile = () => document.querySelector(".pile").toDataURL();
    const board = () => pile() + document.querySelector(".board").innerHTML;
    const firstPile = pile();
    const entered = new Promise((resolve) =>
      new MutationObserver(resolve).observe(tray, { childList: true }),
    );
    const drawn = entered.then(async () => {
      await frame();
      const flights = tray.getAnimations({ subtree: true }).length;
      const pileWaited = pile() === firstPile;
      await frame();
      return { flights, pileWaited, second: board() };
    });
    return { before: board(), drawn, board };
  });
  await page.touchscreen.tap(at(35).x, at(35).y);
  const { flights, pileWaited, second } = await watch.evaluate(({ drawn }) => drawn);
  await settled(page);
  const [before, after] = await watch.evaluate(({ before, board }) => [before, board()]);
  expect([flights, pileWaited, second === before, second === after]).toEqual([1, true, false, true]);
});

test("the count of kinds stays beside the board, and follows the game", async ({ open }) => {
  const { page, pick } = await playing(open);
  await page.tap('[data-action="counts"]');
  const counts = page.locator(".kind-counts");
  const [strip, area] = [await counts.boundingBox(), await page.locator(".tile-area").boundingBox()];
  expect(strip.y + strip.height).toBeLessThanOrEqual(area.y);
  await pick(["sheep", "carrot", "sheep", "grapes", "grapes", "grapes"]);
  await counts.getByAltText("grapes").waitFor({ state: "detached" });
});

test("an undo during a triple's flight shows no tile twice", async ({ open }) => {
  const { page, pick } = await playing(open);
  await pick(["sheep", "carrot", "sheep", "grapes", "grapes"]);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      return animate.call(this, frames, { ...timing, duration: 1e6 });
    };
  });
  await page.getByRole("button", { name: "grapes" }).tap();
  await page.tap('[data-tool="undo"]');
  await page.getByRole("button", { name: "grapes" }).waitFor();
  expect(await page.locator('.tile img[alt="grapes"]').count()).toBe(3);
});
