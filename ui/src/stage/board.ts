import type { BoardTile, Bounds, Kind, TileId } from "../bindings.ts";
import { burialDepths, TILE_UNITS } from "./burial.ts";
import { createTile, type Look, setFace } from "./tile.ts";

interface Drawn {
  element: HTMLElement;
  face: Kind | null;
  state: string;
}

/** The pile on screen. It changes only the tiles that differ from the last view. */
export class Board {
  private readonly drawn = new Map<TileId, Drawn>();
  /** Above all layers, for effects. Adding them to the board itself would lay it all out again. */
  readonly overlay = document.createElement("div");
  private readonly layersByHeight = new Map<number, HTMLElement>();

  constructor(
    readonly element: HTMLElement,
    private readonly bounds: Bounds,
    private readonly look: Look,
  ) {
    this.overlay.className = "layer overlay";
    element.replaceChildren(this.overlay);
    element.style.setProperty("--columns", String(bounds.width / TILE_UNITS));
    element.style.setProperty("--rows", String(bounds.height / TILE_UNITS));
  }

  /** Returns the tiles that have just come free. */
  draw(tiles: BoardTile[]): HTMLElement[] {
    const present = new Set(tiles.map((tile) => tile.id));
    for (const [id, { element }] of this.drawn) {
      if (present.has(id)) continue;
      element.remove();
      this.drawn.delete(id);
    }
    const depths = burialDepths(tiles, this.bounds);
    const freed: HTMLElement[] = [];
    for (const tile of tiles) {
      const depth = depths.get(tile.id) ?? 0;
      const face = depth === 0 ? tile.kind : null;
      const state = tile.free ? "free" : depth >= 2 ? "buried" : tile.kind === null ? "blind" : "covered";
      const before = this.drawn.get(tile.id);
      if (before?.face === face && before.state === state) continue;
      const element = before?.element ?? this.place(tile);
      if (before?.face !== face) setFace(element, face, this.look);
      if (before) element.classList.remove(before.state);
      element.classList.add(state);
      element.setAttribute("aria-hidden", String(!tile.free));
      if (before && before.state !== state && tile.free) freed.push(element);
      this.drawn.set(tile.id, { element, face, state });
    }
    return freed;
  }

  find(id: TileId): HTMLElement | undefined {
    return this.drawn.get(id)?.element;
  }

  freeTiles(): HTMLElement[] {
    return [...this.drawn.values()].filter(({ state }) => state === "free").map(({ element }) => element);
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
