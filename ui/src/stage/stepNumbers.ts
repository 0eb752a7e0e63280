import type { BoardTile, Bounds, TileId } from "../ipc/bindings.ts";
import { largestOpening } from "./faceBox.ts";

/** A number for each step of a hint, at the corner of what shows of its tile. A hidden tile has none yet. */
export function stepNumbers(steps: readonly TileId[], tiles: BoardTile[], bounds: Bounds): HTMLElement[] {
  return steps.flatMap((id, index) => {
    const tile = tiles.find((other) => other.id === id);
    if (!tile?.sight) return [];
    const corner = largestOpening(tile.sight.rows);
    const number = Object.assign(document.createElement("b"), { textContent: String(index + 1) });
    number.dataset.step = String(id);
    number.style.left = `${((tile.x + corner.x - bounds.x) / bounds.width) * 100}%`;
    number.style.top = `${((tile.y + corner.y - bounds.y) / bounds.height) * 100}%`;
    return number;
  });
}
