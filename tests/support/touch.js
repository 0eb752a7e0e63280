/** Real touch events, sent through the browser's own input pipeline. */
export async function fingers(page) {
  const browser = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    /** `points` are all the fingers that are then down. */
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    /** Lifts the fingers given, or all. */
    up: (...points) => send("touchEnd", points),
    tap: (point) => Promise.all([send("touchStart", [point]), send("touchEnd", [])]),
  };
}
