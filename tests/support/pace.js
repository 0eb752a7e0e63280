/**
 * Runs in the page. The app ignores the second half of a double tap, and a test presses far sooner
 * than a person would. So each press is stamped a second late, until the test sets `window.hurried`.
 */
export function pauseBeforePresses() {
  if ("hurried" in window) return;
  window.hurried = false;
  const actual = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      const isPress = this.type === "pointerdown" || this.type === "keydown";
      return actual.call(this) + (isPress && !window.hurried ? 1000 : 0);
    },
  });
}

/** From now on, and until the page is loaded again, it sees each press at its true time; or no longer. */
export function hurry(page, hurried = true) {
  return page.evaluate((value) => {
    window.hurried = value;
  }, hurried);
}
