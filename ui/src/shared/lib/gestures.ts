import type { Point, Zoom } from "./zoom.ts";

/** A pointer that has moved less than this is still a tap. */
const SLOP_PX = 10;
const WHEEL_PX_TO_DOUBLE = 300;
/** A touchpad's pinch comes as a wheel with Ctrl, in far smaller steps. */
const PINCH_PX_TO_DOUBLE = 70;
const WHEEL_LINE_PX = 30;

interface Options {
  signal: AbortSignal;
  /** Whether one pointer, pressed like this, drags the content. Two fingers always do. */
  dragPans: (press: PointerEvent) => boolean;
  /** A press has turned into a pinch or a drag, and is no longer a tap or a stroke. */
  onGesture: () => void;
}

/** Pinch, drag and wheel over `area`, which needs `touch-action: none`. */
export function listenForZoom(area: HTMLElement, zoom: Zoom, { signal, dragPans, onGesture }: Options): void {
  const pointers = new Map<number, Point & { drags: boolean }>();
  let moving = false;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => area.addEventListener(type, listener, { signal, passive: false, capture: true });
  const inArea = ({ x, y }: Point) => {
    const corner = area.getBoundingClientRect();
    return { x: x - corner.x, y: y - corner.y };
  };

  on("pointerdown", (event) => {
    if (event.isPrimary) {
      pointers.clear();
      moving = false;
    }
    // A finger that joins a drag is no tap either.
    if (moving) event.stopPropagation();
    if (zoom.maxScale.peek() > 1)
      pointers.set(event.pointerId, { x: event.x, y: event.y, drags: dragPans(event) });
  });
  on("pointermove", ({ pointerId, buttons, x, y }) => {
    const was = pointers.get(pointerId);
    if (!was || buttons === 0) return;
    const now = { ...was, x, y };
    const other = [...pointers.values()].find((pointer) => pointer !== was);
    if (!moving && (other || was.drags)) {
      if (distance(was, now) < SLOP_PX) return;
      moving = true;
      onGesture();
    }
    pointers.set(pointerId, now);
    if (!moving) return;
    area.setPointerCapture(pointerId);
    // Each move of a pinch holds the other finger still, so the content follows both.
    if (other) zoom.zoomBy(distance(now, other) / distance(was, other) || 1, inArea(middle(was, other)));
    const share = other ? 0.5 : 1;
    zoom.panBy((x - was.x) * share, (y - was.y) * share);
  });
  for (const end of ["pointerup", "pointercancel"] as const)
    on(end, ({ pointerId }) => pointers.delete(pointerId));
  on("click", (event) => moving && event.detail > 0 && event.stopPropagation());
  on("wheel", (event) => {
    if (zoom.maxScale.peek() === 1) return;
    event.preventDefault();
    const pixels =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_LINE_PX;
    const doublings = -pixels / (event.ctrlKey ? PINCH_PX_TO_DOUBLE : WHEEL_PX_TO_DOUBLE);
    zoom.zoomBy(2 ** Math.min(Math.max(doublings, -0.5), 0.5), inArea(event));
  });
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function middle(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
