import type { LooseTile, TileId } from "../ipc/bindings.ts";
import { createTile, type FaceStyle, setFace } from "./tile.ts";

/** The tray or the holding row: tiles in numbered slots, which slide when their slot changes. */
export class Row {
  private readonly drawn = new Map<TileId, HTMLElement>();

  constructor(
    private readonly element: HTMLElement,
    private readonly tag: "button" | "li",
    private readonly faceStyle: FaceStyle,
  ) {
    element.replaceChildren();
  }

  draw(tiles: LooseTile[]): void {
    for (const id of this.drawn.keys()) {
      if (!tiles.some((tile) => tile.id === id)) this.release(id)?.remove();
    }
    let previous: HTMLElement | undefined;
    for (const [slot, { id, kind }] of tiles.entries()) {
      let tile = this.drawn.get(id);
      if (!tile) {
        tile = createTile(id, this.tag);
        setFace(tile, kind, this.faceStyle);
        this.drawn.set(id, tile);
        // Screen readers follow the order in the document, not the slots.
        if (previous) previous.after(tile);
        else this.element.prepend(tile);
      }
      tile.style.translate = `${slot * 100}%`;
      previous = tile;
    }
  }

  /** A box as wide as a slot, about its middle, when the row has this many. */
  slotBox(slot: number, slots: number): DOMRect {
    const { x, y, height } = this.element.getBoundingClientRect();
    const width = this.element.clientWidth / slots;
    return new DOMRect(x + this.element.clientLeft + slot * width, y, width, height);
  }

  find(id: TileId): HTMLElement | undefined {
    return this.drawn.get(id);
  }

  tiles(): HTMLElement[] {
    return [...this.drawn.values()];
  }

  /** Forgets a tile and leaves its element for the caller to remove. */
  release(id: TileId): HTMLElement | undefined {
    const tile = this.drawn.get(id);
    this.drawn.delete(id);
    return tile;
  }
}
