/** Which part of the endless grid is on screen. At first that is the sheet: all tiles, and a margin. */

import { batch, computed, signal } from "@preact/signals";
import type { EditorView, SketchPoint } from "../../../ipc/bindings.ts";
import { type Size, Zoom } from "../../../shared/lib/zoom.ts";
import { draft } from "./state.ts";

export const TILE = 8;
export const HALF = TILE / 2;

/** Tiles are drawn this much taller than wide, as in play. */
const ASPECT = 1.1;
/** A board this many tiles across plays at full size on a phone. */
const PHONE_TILES = 8;
/** The scale at which the sheet fills the view. Zooming out from there gives room to widen a board. */
const FITTED = 2;
const LARGEST_FITTED_PX = 72;
const LARGEST_TILE_PX = 140;

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The area in view, in board units; its size in pixels; and the pixels to a unit each way. */
export interface Camera extends Area, Size {
  across: number;
  down: number;
}

export const zoom = new Zoom();
const size = signal<Size>({ width: 0, height: 0 });
const sheet = signal<Area>({ left: 0, top: 0, right: TILE, bottom: TILE });
/** The framing that showed the whole sheet. It is the present one until the player zooms or pans. */
let fittedTransform = zoom.transform.peek();

/** The pixels across a unit when zoomed right out. */
const minPixelsPerUnit = computed(() => {
  const [{ width, height }, { left, top, right, bottom }] = [size.value, sheet.value];
  const fitting = Math.min(width / (right - left), height / (bottom - top) / ASPECT);
  return Math.min(fitting || 1, LARGEST_FITTED_PX / TILE) / FITTED;
});

export const camera = computed((): Camera => {
  const [{ width, height }, { scale, x, y }, whole] = [size.value, zoom.transform.value, sheet.value];
  const [across, down] = [minPixelsPerUnit.value * scale, minPixelsPerUnit.value * scale * ASPECT];
  const left = (whole.left + whole.right) / 2 - (x + (width * scale) / 2) / across;
  const top = (whole.top + whole.bottom) / 2 - (y + (height * scale) / 2) / down;
  return {
    left,
    top,
    right: left + width / across,
    bottom: top + height / down,
    width,
    height,
    across,
    down,
  };
});

export function pointAt(x: number, y: number): SketchPoint {
  const { left, top, across, down } = camera.value;
  return { x: Math.floor(left + x / across), y: Math.floor(top + y / down) };
}

export function onGrid(units: number): number {
  return Math.round(units / HALF) * HALF;
}

export function middleOfView(): SketchPoint {
  const { left, top, right, bottom } = camera.value;
  return { x: onGrid((left + right) / 2), y: onGrid((top + bottom) / 2) };
}

/** Pans to show the tile around a point, and returns whether that could be done. */
export function bringIntoView({ x, y }: SketchPoint): boolean {
  const { left, top, across, down } = camera.value;
  zoom.reveal({
    x: (x - HALF - left) * across,
    y: (y - HALF - top) * down,
    width: TILE * across,
    height: TILE * down,
  });
  const seen = camera.value;
  return x > seen.left && x < seen.right && y > seen.top && y < seen.bottom;
}

export function phoneFrame({ axes: { x, y } }: EditorView, margin = 0): Area {
  const reach = PHONE_TILES * HALF + margin;
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

/** Half a tile of margin is enough to tap on, and a tile laid there makes the sheet grow. */
function sheetOf(view: EditorView, least = phoneFrame(view, HALF)): Area {
  const area = { ...least };
  for (const [x, y] of view.tiles) {
    area.left = Math.min(area.left, x - HALF);
    area.top = Math.min(area.top, y - HALF);
    area.right = Math.max(area.right, x + TILE + HALF);
    area.bottom = Math.max(area.bottom, y + TILE + HALF);
  }
  return area;
}

function showWhole(area: Area): void {
  batch(() => {
    sheet.value = area;
    zoom.fit(size.peek(), size.peek(), LARGEST_TILE_PX / TILE / minPixelsPerUnit.peek());
    zoom.zoomBy(0);
    zoom.zoomBy(FITTED);
    fittedTransform = zoom.transform.peek();
  });
}

export function fitSheet(): void {
  showWhole(sheetOf(draft.peek()));
}

/** Keeps every tile in view, unless the player has chosen what to look at. */
export function growSheet(view: EditorView): void {
  const grown = sheetOf(view, sheet.peek());
  const hasGrown = JSON.stringify(grown) !== JSON.stringify(sheet.peek());
  if (hasGrown && zoom.transform.peek() === fittedTransform) showWhole(grown);
}

export function followSize(board: HTMLElement, signal: AbortSignal): void {
  const measure = () => {
    const { clientWidth: width, clientHeight: height } = board;
    if (width === size.peek().width && height === size.peek().height) return;
    size.value = { width, height };
    fitSheet();
  };
  const observer = new ResizeObserver(measure);
  observer.observe(board);
  signal.addEventListener("abort", () => observer.disconnect());
  measure();
}
