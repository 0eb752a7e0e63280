import type { BoardTile, Bounds, TileId } from "../bindings.ts";
import { createTile, type Look, setFace } from "./tile.ts";

const TILE_UNITS = 8;

/** The pile on screen. It changes only the tiles that differ from the last view. */
export class Board {
  private readonly drawn = new Map<TileId, { element: HTMLElement; tile: BoardTile }>();
  private readonly layersByHeight = new Map<number, HTMLElement>();

  constructor(
    readonly element: HTMLElement,
    private readonly bounds: Bounds,
    private readonly look: Look,
  ) {
    element.replaceChildren();
    element.style.setProperty("--columns", String(bounds.width / TILE_UNITS));
    element.style.setProperty("--rows", String(bounds.height / TILE_UNITS));
  }

  draw(tiles: BoardTile[]): void {
    const present = new Set(tiles.map((tile) => tile.id));
    for (const [id, { element }] of this.drawn) {
      if (present.has(id)) continue;
      element.remove();
      this.drawn.delete(id);
    }
    for (const tile of tiles) {
      const before = this.drawn.get(tile.id);
      if (before?.tile.kind === tile.kind && before.tile.free === tile.free) continue;
      const element = before?.element ?? this.place(tile);
      if (before?.tile.kind !== tile.kind) setFace(element, tile.kind, this.look);
      element.classList.toggle("free", tile.free);
      element.classList.toggle("covered", !tile.free);
      element.setAttribute("aria-hidden", String(!tile.free));
      this.drawn.set(tile.id, { element, tile });
    }
  }

  find(id: TileId): HTMLElement | undefined {
    return this.drawn.get(id)?.element;
  }

  freeTiles(): HTMLElement[] {
    return [...this.drawn.values()].filter(({ tile }) => tile.free).map(({ element }) => element);
  }

  /** Bottom first. */
  layers(): HTMLElement[] {
    return [...this.layersByHeight].sort(([a], [b]) => a - b).map(([, layer]) => layer);
  }

  private place({ id, x, y, z }: BoardTile): HTMLElement {
    const element = createTile(id, "button");
    element.style.left = `${((x - this.bounds.x) / this.bounds.width) * 100}%`;
    element.style.top = `${((y - this.bounds.y) / this.bounds.height) * 100}%`;
    this.layerAt(z).append(element);
    return element;
  }

  private layerAt(z: number): HTMLElement {
    let layer = this.layersByHeight.get(z);
    if (!layer) {
      layer = document.createElement("div");
      layer.className = "layer";
      layer.style.zIndex = String(z);
      this.element.append(layer);
      this.layersByHeight.set(z, layer);
    }
    return layer;
  }
}
