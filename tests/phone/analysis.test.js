import { expect } from "vitest";
import { startBridge } from "../support/bridge.js";
import { settled } from "../support/browser.js";
import { reopenOpenThree, startGomoku, stone, studyOpenThree } from "../support/gomoku.js";
import { guide } from "../support/guide.js";
import { test } from "./fixtures.js";

const DESKTOP = { viewport: { width: 1200, height: 800 }, isMobile: false, hasTouch: false };
/** White's chance falls most at the fourteenth move, which is not the last blunder. */
const LOST_AT_FOURTEEN = "i8 j7 k7 j8 k9 j9 j6 k8 i5 h4 i10 i6 h5 i4 j5 j4 k5 g5 l5";

/** The steps that the real window's tests have. */
function stepsOn(page) {
  return {
    ...guide(page),
    waitFor: (selector) => page.waitForSelector(selector),
    keys: (text) => page.keyboard.type(text),
    text: (selector) => page.textContent(selector),
    count: (selector) => page.locator(selector).count(),
  };
}

async function reviewing(open, record) {
  const app = await open({
    prepare: (rust) => startGomoku(rust, { opponent: "club" }),
    reducedMotion: "reduce",
  });
  const steps = stepsOn(app.page);
  await steps.press("gomoku", "gomoku-library");
  await app.page.fill("textarea", record);
  await steps.press("read");
  return { ...app, ...steps };
}

test("a position is set up and analysed, and its variation is there after a kill", async ({ open }) => {
  const app = await open({ prepare: startGomoku, reducedMotion: "reduce", ...DESKTOP });
  await studyOpenThree(stepsOn(app.page));
  await app.page.waitForSelector('.excerpt:text("Too slow")');
  await app.rust.kill();

  app.rust = startBridge(app.rust.folder);
  await app.page.reload();
  expect(await reopenOpenThree(stepsOn(app.page))).toEqual({ note: "Too slow", stones: 5 });
});

test("a lost game opens at the move that lost it, and is played on from before that", async ({ open }) => {
  const { page, rust, press, text } = await reviewing(open, LOST_AT_FOURTEEN);
  await page.waitForSelector('[data-move="14"][aria-current]', { timeout: 60_000 });
  expect(await text(".bubble")).toMatch(/^i4 .* \(\d+% to \d%\)\. \w+ was better\.$/);
  await press("play-on", "play");
  await page.waitForSelector('[data-screen="gomoku-game"]');
  const { setup, position } = await rust.invoke("gomoku_current");
  expect([setup.color, position.moves.length]).toEqual(["white", 13]);
});

test("a held arrow goes on stepping, and a long comment opens at its start", async ({ open }) => {
  const { page, press, count } = await reviewing(open, `(;B[hh]C[${"line\n".repeat(90)}];W[ii];B[aa];W[bb])`);
  await page.waitForSelector(stone("b14"));
  for (const _ of [1, 2, 3]) await page.keyboard.down("ArrowLeft");
  await settled(page);
  expect(await count("[data-stone]")).toBe(1);
  await press("comment");
  expect((await page.locator("p.comment").boundingBox()).y).toBeGreaterThan(0);
});
