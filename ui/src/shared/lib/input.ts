export const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 24;
/** What a stray tap would change irreversibly: a board, a tool or a choice. */
const CONSEQUENTIAL = '.tile, .tile-area, .tool, [role="grid"], .choice, .editor-board';

/** The second half of a double tap on a button must not land on whatever that button opened. */
export function ignoreStrayTaps(): void {
  let last: { button: Element; event: MouseEvent } | undefined;
  let stray = false;
  const swallowIfStray = (event: Event) => {
    if (!stray) return;
    event.stopPropagation();
    event.preventDefault();
  };
  const onDown = (event: PointerEvent) => {
    const { target, timeStamp, x, y } = event;
    stray =
      last !== undefined &&
      timeStamp - last.event.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(x - last.event.x, y - last.event.y) < DOUBLE_TAP_PX &&
      target instanceof Element &&
      target.closest(CONSEQUENTIAL) !== null &&
      !last.button.contains(target);
    swallowIfStray(event);
  };
  const onClick = (event: MouseEvent) => {
    // A click by keyboard or screen reader has no count, and is never stray.
    if (event.detail === 0) return;
    swallowIfStray(event);
    const button = event.target instanceof Element && event.target.closest(".button, .stop");
    if (button && !stray) last = { button, event };
  };
  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", swallowIfStray, true);
  addEventListener("click", onClick, true);
}

/** Shows focus rings only once a key is pressed. `:focus-visible` would show them after touches on tiles. */
export function showFocusAfterKeys(): void {
  addEventListener("keydown", () => document.documentElement.toggleAttribute("data-keys", true), true);
}
