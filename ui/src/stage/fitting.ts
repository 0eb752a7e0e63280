import type { Bounds } from "../ipc/bindings.ts";
import { TILE_UNITS } from "../shared/lib/units.ts";
import type { Size } from "../shared/lib/zoom.ts";

const MAX_TILE_PX = 88;
/** The same as `--control`. */
const TAP_TARGET_PX = 44;
const MAX_ZOOMED_TILE_PX = 64;
/** Boards up to the size of the built-in ones stay put, so that no tap is ever taken for a drag. */
const LARGEST_FIXED_BOARD: Size = { width: 9 * TILE_UNITS, height: 10 * TILE_UNITS };

/** The size in pixels of a tile when the whole board shows. `aspect` is its height over its width. */
export function fitTile(area: Size, bounds: Bounds, aspect: number): Size {
  const columnRoom = (area.width * TILE_UNITS) / bounds.width;
  const rowRoom = (area.height * TILE_UNITS) / bounds.height;
  // Where height is short, tiles give up their tall shape before they get too narrow to tap.
  const width = Math.min(
    columnRoom,
    Math.max(rowRoom / aspect, Math.min(rowRoom, TAP_TARGET_PX)),
    MAX_TILE_PX,
  );
  return { width, height: Math.min(width * aspect, rowRoom) };
}

export function maxZoom(tile: Size, { width, height }: Bounds): number {
  const large = width > LARGEST_FIXED_BOARD.width || height > LARGEST_FIXED_BOARD.height;
  return large && tile.width > 0 && tile.width < TAP_TARGET_PX ? MAX_ZOOMED_TILE_PX / tile.width : 1;
}
