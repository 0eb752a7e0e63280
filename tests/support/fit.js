/** Checks the layout of the screen that is showing, in windows of other sizes. */

import { setSafeArea } from "./android.js";
import { findBrokenWords, findLayoutFaults, findUnsafe } from "./layout.js";

export const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

/** Runs in the page. A board on a canvas is fitted to its room in the next frame, before it is painted. */
async function setTextSize(size) {
  document.documentElement.style.setProperty("font-size", size);
  if (document.querySelector(".tile-area, .editor"))
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}

const setOpacity = (opacity) => document.documentElement.style.setProperty("opacity", opacity);

/**
 * Each view has a `width` and a `height`, and is checked at its `textSizes` and with its `notches`.
 * With `wholeWords`, no label may break within a word at the usual text size.
 */
export async function layoutFaults(page, views) {
  const faults = [];
  const original = page.viewportSize();
  // Only the layout is checked, and painting each size would take as long again.
  await page.evaluate(setOpacity, "0");
  for (const { width, height, textSizes = [], wholeWords, notches } of views) {
    const note = (found) => faults.push(...found.map((fault) => `${width}x${height} ${fault}`));
    await page.setViewportSize({ width, height });
    for (const textSize of textSizes) {
      await page.evaluate(setTextSize, textSize);
      note((await page.evaluate(findLayoutFaults)).map((fault) => `${textSize}: ${fault}`));
      if (wholeWords && textSize === "100%") {
        note((await page.evaluate(findBrokenWords)).map((word) => `breaks “${word}”`));
      }
    }
    if (notches) {
      await setSafeArea(page, notches);
      await page.evaluate(setTextSize, "100%");
      note((await page.evaluate(findUnsafe, notches)).map((name) => `has ${name} under a notch or a bar`));
      await setSafeArea(page, NO_INSETS);
    }
  }
  await page.setViewportSize(original);
  await page.evaluate(setTextSize, "100%");
  await page.evaluate(setOpacity, null);
  return faults;
}
