import type { TileId } from "../ipc/bindings.ts";
import { listenForZoom } from "../shared/lib/gestures.ts";
import { DOUBLE_TAP_MS } from "../shared/lib/input.ts";
import type { Zoom } from "../shared/lib/zoom.ts";
import type { Renderer, StageElements } from "./renderer.ts";
import { listenForTaps, type TapTarget } from "./taps.ts";
import { idOf } from "./tile.ts";

/** A finger cannot choose among tiles narrower than this, so its tap zooms in on them instead. */
const MIN_TOUCHABLE_PX = 20;
const ZOOMED_BY_TAP_PX = 44;

interface Controls {
  elements: StageElements;
  renderer: Renderer;
  zoom: Zoom;
  /** Resolves to whether the pick was made. Without it the board can only be zoomed. */
  onPick: ((id: TileId) => Promise<boolean>) | undefined;
}

/** Turns touch, mouse and keys into picks, zooming and panning, until `signal` aborts. */
export function attachControls(stage: Controls, signal: AbortSignal): void {
  const { elements, zoom, onPick } = stage;
  const cancelPresses = onPick ? listenForPicks(stage, onPick, signal) : () => {};
  const dragPans = () => zoom.transform.peek().scale > 1;
  listenForZoom(elements.area, zoom, { signal, dragPans, onGesture: cancelPresses });
}

function listenForPicks(
  { elements, renderer, zoom }: Controls,
  onPick: (id: TileId) => Promise<boolean>,
  signal: AbortSignal,
): () => void {
  const { board, cursor } = renderer;
  // Until Rust answers, a further tap on the spot is for the tile beneath.
  const taken = new Set<TileId>();
  const pick = async (id: TileId) => {
    taken.add(id);
    const tile = renderer.find(id);
    tile?.classList.toggle("lifted", true);
    const picked = await onPick(id);
    taken.delete(id);
    tile?.classList.remove("lifted");
    if (!picked) renderer.refuse(id);
  };
  const buttonOf = ({ target }: Event) => {
    const id = target instanceof HTMLElement && target.matches(".tile:not(.gone)") ? idOf(target) : undefined;
    return id !== undefined && taken.has(id) ? undefined : id;
  };
  // A taken tile stays lifted, so that the end of a tap has nothing to draw.
  const onPress = (id: TileId, down: boolean) =>
    renderer.find(id)?.classList.toggle("lifted", down || taken.has(id));
  const held: TapTarget = { aim: buttonOf, onPress, tileWidth: () => 0, onTap: pick };
  let zoomedAt = Number.NEGATIVE_INFINITY;
  const onBoard: TapTarget = {
    ...held,
    aim: (event) => buttonOf(event) ?? board.tilesAt(event).find((id) => !taken.has(id)),
    tileWidth: () => board.tileWidth(),
    onTap(id, touched) {
      // The second half of a double tap would land on whatever the zoom has brought there.
      if (performance.now() - zoomedAt < DOUBLE_TAP_MS) return;
      if (touched && board.tileWidth() < MIN_TOUCHABLE_PX && zoom.maxScale.peek() > 1) {
        const { x, y } = elements.area.getBoundingClientRect();
        zoom.zoomBy(ZOOMED_BY_TAP_PX / board.tileWidth(), { x: touched.x - x, y: touched.y - y });
        zoomedAt = performance.now();
      } else {
        pick(id);
      }
    },
  };

  const onKey = (event: KeyboardEvent) => {
    if (!document.querySelector("dialog[open]") && cursor.follow(event.key)) event.preventDefault();
  };
  // A key acts on the focused tile, which must not be one that has already left.
  addEventListener("keydown", () => renderer.flush(), { signal, capture: true });
  addEventListener("keydown", onKey, { signal });
  // After a hint the focus moves on with every pick, and must not pull the board from under a finger.
  const onFocus = ({ target }: Event) =>
    document.documentElement.hasAttribute("data-keys") &&
    target instanceof HTMLElement &&
    board.reveal(target);
  elements.board.addEventListener("focusin", onFocus, { signal });
  listenForTaps(elements.held, held, signal);
  return listenForTaps(elements.area, onBoard, signal);
}
