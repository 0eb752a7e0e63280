import type { BoardTile, Bounds, TileId } from "../ipc/bindings.ts";
import { TILE_UNITS } from "../shared/lib/units.ts";

/** Past this many square units, a board's tiles are too small for any of this to matter. */
const LARGEST_AREA = 1 << 20;

/**
 * For each tile, the fewest tiles that lie over any point of it. One hides its face, and two hide
 * even what shows between rounded corners. Not painting those is what keeps a deep pile quick.
 */
export function coverDepths(tiles: BoardTile[], { x, y, width, height }: Bounds): Map<TileId, number> {
  const depths = new Map<TileId, number>();
  if (width * height > LARGEST_AREA) return depths;
  const over = new Uint16Array(width * height);
  for (const tile of [...tiles].sort((a, b) => b.z - a.z)) {
    let fewest = Number.POSITIVE_INFINITY;
    for (let row = 0; row < TILE_UNITS; row++) {
      const first = (tile.y - y + row) * width + tile.x - x;
      for (let cell = first; cell < first + TILE_UNITS; cell++) {
        const count = over[cell] ?? 0;
        if (count < fewest) fewest = count;
        over[cell] = count + 1;
      }
    }
    depths.set(tile.id, fewest);
  }
  return depths;
}
