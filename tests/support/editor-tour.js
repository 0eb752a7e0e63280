/** The level editor's part of the tour. */

import { boardPoints } from "./editor.js";
import { guide } from "./guide.js";

export async function editorTour({ page }, visit) {
  const { press, stop, dialog, back } = guide(page, visit);
  const click = async (...points) => {
    for (const point of points) {
      const [{ x, y }] = await page.evaluate(boardPoints, [point]);
      await page.mouse.click(x, y);
    }
  };
  const graded = '[data-standing]:not([data-standing="waiting"])';

  await page.reload();
  await press("workshop");
  await press("editor");
  await stop("editor-empty", ".editor-tip");
  await press("mirror");
  await click([4, -12], [12, -4], [4, 4], [0, 12]);
  await press("layer-more");
  await click([8, -8], [8, 0]);
  await press("stack");
  await click([-28, 28]);
  await stop("editor-stack", '[data-standing="lacking"]');
  await press("move");
  await click([8, 0]);
  await stop("editor-nudge", ".editor-options");
  await press("menu");
  await dialog("editor-menu");
  await press("start");
  await dialog("editor-start");
  await page.click('[data-choice="shelf"] [data-option="campaign"]');
  await page.locator("[data-board]").last().click();
  await press("yes");
  await page.waitForSelector(".editor:not(:has(dialog))");
  await press("layer-less");
  await press("layer-less");
  await stop("editor-layer", graded);
  await press("preview");
  await stop("editor-preview");
  for (const [name, key] of Object.entries({ details: "n", layers: "l", keys: "?" })) {
    await page.keyboard.press(key);
    await dialog(`editor-${name}`);
    await back("editor");
  }
}
