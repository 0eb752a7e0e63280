import type { TileId } from "../ipc/bindings.ts";
import { ARROWS, step } from "./arrows.ts";
import type { Board } from "./board.ts";
import type { Cursor } from "./cursor.ts";
import { idOf } from "./tile.ts";

export const LOOK_KEY = "L";
/** Longer than the slowest tap, since a touch that is held this long picks nothing. */
const HOLD_MS = 450;
const HOLD_SLOP_PX = 12;
/** A mouse on its way to another tile lights nothing. */
const HOVER_MS = 300;

interface Options {
  area: HTMLElement;
  board: Board;
  cursor: Cursor;
  /** A touch has become a hold, and is no longer a tap. */
  onHold: () => void;
}

/** Starts and ends Look by hold, hover or key, until `signal` aborts. */
export function listenForLooks(options: Options, signal: AbortSignal): void {
  listenToPointers(options, signal);
  listenToKeys(options, signal);
}

function listenToPointers({ area, board, onHold }: Options, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The finger that is down, while it is the only one. */
  let touch: { start: PointerEvent; held: boolean } | undefined;
  let hovered: TileId | undefined;
  const on = (
    type: `pointer${"down" | "move" | "up" | "cancel" | "leave"}`,
    act: (event: PointerEvent) => void,
  ) => area.addEventListener(type, act, { signal });
  const tileAt = (event: PointerEvent) => board.tilesAt(event)[0];
  const stop = () => {
    clearTimeout(timer);
    touch = hovered = undefined;
    board.lookAt(undefined);
  };

  on("pointerdown", (start) => {
    stop();
    if (start.pointerType !== "touch" || !start.isPrimary || tileAt(start) === undefined) return;
    touch = { start, held: false };
    timer = setTimeout(() => {
      touch = { start, held: true };
      onHold();
      board.lookAt(tileAt(start));
    }, HOLD_MS);
  });
  on("pointermove", (event) => {
    if (touch?.held) board.lookAt(tileAt(event));
    else if (touch && Math.hypot(event.x - touch.start.x, event.y - touch.start.y) > HOLD_SLOP_PX) stop();
    else if (event.pointerType !== "touch" && event.buttons === 0 && tileAt(event) !== hovered) {
      stop();
      hovered = tileAt(event);
      timer = setTimeout(() => board.lookAt(hovered), HOVER_MS);
    }
  });
  for (const end of ["pointerup", "pointercancel"] as const) on(end, () => touch && stop());
  on("pointerleave", ({ pointerType }) => pointerType === "touch" || stop());
  signal.addEventListener("abort", stop);
}

/** The key turns Look on and off. While it is on, the arrows reach covered tiles too. */
function listenToKeys({ board, cursor }: Options, signal: AbortSignal): void {
  let looking: TileId | undefined;
  const moveTo = (id: TileId | undefined) => {
    looking = id;
    board.lookAt(id);
    if (id === undefined) return;
    board.reveal(id);
    const button = board.find(id);
    if (button) cursor.focus(button);
  };
  /** Returns whether the key was handled. */
  const handle = ({ key, repeat, target }: KeyboardEvent): boolean => {
    const tiles = board.tilesInSight();
    const current = tiles.find(({ id }) => id === looking && board.look.peek()?.tile.id === id);
    const focused = target instanceof HTMLElement && target.matches(".tile") ? idOf(target) : undefined;
    const direction = ARROWS[key];
    if (key.toUpperCase() === LOOK_KEY) {
      const first = tiles.find(({ id }) => id === focused) ?? tiles.at(-1);
      if (!repeat) moveTo(current ? undefined : first?.id);
    } else if (!current) return false;
    else if (direction) {
      const places = tiles.map((tile) => ({ id: tile.id, ...board.boxOf(tile) }));
      const from = places[tiles.indexOf(current)];
      moveTo((from && step(places, from, direction))?.id ?? current.id);
    } else if (key === "Escape") moveTo(undefined);
    // Enter on a covered tile must not pick the free one that still has the focus.
    else return (key === "Enter" || key === " ") && focused !== undefined && !current.free;
    return true;
  };
  const onKey = (event: KeyboardEvent) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || document.querySelector("dialog[open]") || !handle(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", onKey, { signal, capture: true });
}
