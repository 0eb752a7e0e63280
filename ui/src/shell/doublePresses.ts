/**
 * The second half of a double tap or click, or of a doubled or held Enter, must not act on what the
 * first half opened or uncovered. It is dropped here, before any other listener hears of it. Pressing
 * the same control again is never held up.
 */

/** A person takes at least this long to see something new and decide to press it. */
const REACTION_MS = 300;
/** Controls are at least 44 px across, so a press that is meant for the next one lands further off. */
const SAME_SPOT_PX = 32;
/** The same among tiles, in tile widths. Players aim at tiles that lie only half a tile apart. */
const SAME_SPOT_TILES = 0.4;
const LONG_PRESS_MS = 450;

/** A press here takes a tile away, so a second one never finds the same thing. */
const TILES = ".tile-area, .held";
const CONTROLS = `button:not(.tile), input, textarea, select, a, summary, [role="grid"], .editor-board, ${TILES}`;

interface Press {
  element: Element | null;
  control: Element | null;
  /** Preact may reuse a button's element for another action. */
  action: string | null | undefined;
  /** When it ended or, if that was later, when its result appeared. */
  time: number;
}

export function ignoreDoublePresses(): void {
  ignoreSecondTaps();
  ignoreSecondKeys();
}

function ignoreSecondTaps(): void {
  // Replacing the progress reloads the page, so a first tap may have come before this page did.
  const loadedAt = performance.now();
  let first: (Press & { x: number; y: number }) | undefined;
  let latest: (Press & { dropped: boolean }) | undefined;
  const droppedPointers = new Set<number>();

  // A slow command's screen arrives late, perhaps just as the player taps again.
  const lateChanges = new MutationObserver(() => {
    const element = first && document.elementFromPoint(first.x, first.y);
    if (first && element !== first.element) Object.assign(first, { element, time: performance.now() });
  });

  const isSecondHalf = (event: PointerEvent) => {
    if (event.timeStamp - (first?.time ?? loadedAt) >= REACTION_MS) return false;
    if (!first) return true;
    const distance = Math.hypot(event.x - first.x, event.y - first.y);
    return !isRepeat(first, event) && distance < sameSpotPx(first.control);
  };

  listen("pointerdown", (event) => {
    const dropped = event.button === 0 && isSecondHalf(event);
    latest = { ...pressOf(event), dropped };
    if (dropped) {
      droppedPointers.add(event.pointerId);
      drop(event);
    } else {
      droppedPointers.delete(event.pointerId);
      lateChanges.disconnect();
    }
  });
  listen("pointerup", (event) => {
    if (droppedPointers.delete(event.pointerId)) return drop(event);
    first = { ...pressOf(event), x: event.x, y: event.y };
    // Looking at every change would slow a pick, whose result is never late.
    if (!first.control?.matches(TILES))
      lateChanges.observe(document.body, { subtree: true, childList: true });
    // A long touch on a tile is Look, and the tap that follows it is meant.
    else if (latest && event.timeStamp - latest.time > LONG_PRESS_MS) first.time = latest.time;
  });
  listen("keydown", () => lateChanges.disconnect());
  for (const type of ["mousedown", "click"] as const) {
    listen(type, (event) => {
      // A click by keyboard or screen reader has no count.
      if (event.detail === 0 || !latest) return;
      if (latest.dropped || wasReplaced(latest, event)) drop(event);
    });
  }
}

function ignoreSecondKeys(): void {
  let first: (Press & { held: boolean }) | undefined;
  listen("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") {
      first = undefined;
      return;
    }
    const isSoon = event.repeat || (first && event.timeStamp - first.time < REACTION_MS);
    if (isSoon && !(first && isRepeat(first, event))) drop(event);
    else first = { ...pressOf(event), held: true };
  });
  listen("keyup", ({ timeStamp }) => {
    if (first?.held) Object.assign(first, { held: false, time: timeStamp });
  });
  // The focus moves to whatever opens, however late.
  listen("focusin", ({ timeStamp }) => {
    if (first) first.time = timeStamp;
  });
  listen("pointerdown", () => {
    first = undefined;
  });
}

function pressOf({ target, timeStamp }: Event): Press {
  const element = target instanceof Element ? target : null;
  const control = element?.closest("label") ?? element?.closest(CONTROLS) ?? null;
  return { element, control, action: control?.getAttribute("data-action"), time: timeStamp };
}

function isRepeat(first: Press, event: Event): boolean {
  const { control, action } = pressOf(event);
  return control === first.control && action === first.action && !control?.matches(TILES);
}

function sameSpotPx(control: Element | null): number {
  const tile = control?.matches(TILES) && control.querySelector<HTMLElement>(".tile");
  return tile ? tile.offsetWidth * SAME_SPOT_TILES : SAME_SPOT_PX;
}

/** A finger's click goes to what is under it as it lifts, which may have arrived since it came down. */
function wasReplaced({ element, control }: Press, click: Event): boolean {
  if (control) return control !== pressOf(click).control;
  // A browser may give a near miss to the button beside it.
  return !element?.isConnected;
}

function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  addEventListener(type, listener, { capture: true });
}

function drop(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}
