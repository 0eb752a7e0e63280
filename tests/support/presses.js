/**
 * Taps, clicks and keys at given times, through the browser's own input pipeline. The page goes by
 * each event's own time, so a busy machine changes nothing.
 */

const PRESS_MS = 40;
const ENTER = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };

/** Each press takes the time at which it begins, in the milliseconds of `Date.now()`. */
export async function timedPresses(page) {
  const browser = await page.context().newCDPSession(page);
  const send = (kind, ms, event) =>
    browser.send(`Input.dispatch${kind}Event`, { ...event, timestamp: ms / 1000 });
  const timed = (kind, down, up) => async (ms, point) => {
    await send(kind, ms, down(point));
    await send(kind, ms + PRESS_MS, up(point));
  };
  const mouse = (type) => (point) => ({ type, ...point, button: "left", clickCount: 1 });
  return {
    touch: timed(
      "Touch",
      (point) => ({ type: "touchStart", touchPoints: [point] }),
      () => ({ type: "touchEnd", touchPoints: [] }),
    ),
    mouse: timed("Mouse", mouse("mousePressed"), mouse("mouseReleased")),
    enter: timed(
      "Key",
      () => ({ type: "keyDown", text: "\r", ...ENTER }),
      () => ({ type: "keyUp", ...ENTER }),
    ),
  };
}

/** The middle of the first element that matches, once it is in view. */
export async function middleOf(page, selector) {
  const element = page.locator(selector).first();
  await element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
