import type { Bounds } from "../ipc/bindings.ts";
import { TILE_UNITS } from "../shared/lib/units.ts";
import type { Point, Size } from "../shared/lib/zoom.ts";

/** Where the board's top left corner lies in the area, and how large a tile is, in CSS pixels. */
export interface Viewport extends Point {
  area: Size;
  tile: Size;
  bounds: Bounds;
  /** Device pixels to a CSS pixel. */
  density: number;
}

/** A canvas reaches this far below the area, for the bottom row's shadows. */
const MARGIN_PX = 16;

export function devicePixels(cssPixels: number): number {
  return Math.round(cssPixels * devicePixelRatio);
}

/** Where a point of the board lies on a canvas that covers the area, in device pixels. */
export function onCanvas({ x, y, tile, bounds, density }: Viewport, point: Point): Point {
  return {
    x: Math.round((x + ((point.x - bounds.x) / TILE_UNITS) * tile.width) * density),
    y: Math.round((y + ((point.y - bounds.y) / TILE_UNITS) * tile.height) * density),
  };
}

/** Sizes a canvas to cover the area, pixel for pixel. */
export function fitCanvas(canvas: HTMLCanvasElement, { area }: Viewport): void {
  const [width, height] = [devicePixels(area.width), devicePixels(area.height + MARGIN_PX)];
  if (canvas.width === width && canvas.height === height) return;
  Object.assign(canvas, { width, height });
  canvas.style.width = `${width / devicePixelRatio}px`;
  canvas.style.height = `${height / devicePixelRatio}px`;
}
