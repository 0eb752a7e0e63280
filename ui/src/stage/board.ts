import { effect, untracked } from "@preact/signals";
import type { BoardTile, Bounds, Kind, TileId } from "../ipc/bindings.ts";
import { TILE_UNITS } from "../shared/lib/units.ts";
import type { Point, Size, Zoom } from "../shared/lib/zoom.ts";
import { fitTile, maxZoom } from "./fitting.ts";
import { fadeIn } from "./motion.ts";
import { Pile } from "./pile.ts";
import { picturesLoaded } from "./sprites.ts";
import { createTile, type FaceStyle, idOf, setFace } from "./tile.ts";

export interface BoardElements {
  /** All the room that the board has. */
  area: HTMLElement;
  pile: HTMLCanvasElement;
  board: HTMLElement;
}

/** The board on screen: free tiles as buttons, over the pile of covered ones. */
export class Board {
  readonly pile: Pile;
  /** Holds the buttons. Chromium lays out and paints all of a fieldset's own children when one changes. */
  private readonly top = Object.assign(document.createElement("div"), { className: "free-tiles" });
  private tiles: BoardTile[] = [];
  private readonly buttons = new Map<TileId, { element: HTMLElement; kind: Kind | null }>();
  /** Free tiles that are fading in, and so must stay in the pile. */
  private readonly fadingIn = new Set<TileId>();
  private area: Size = { width: 0, height: 0 };
  private fitted: Size = this.area;

  constructor(
    private readonly elements: BoardElements,
    private readonly bounds: Bounds,
    private readonly faceStyle: FaceStyle,
    private readonly zoom: Zoom,
    signal: AbortSignal,
  ) {
    this.pile = new Pile(elements.pile, bounds, faceStyle.faces);
    elements.board.replaceChildren(this.top);
    this.fit();
    const resizing = new ResizeObserver(() => this.fit());
    resizing.observe(elements.area);
    const stopPlacing = effect(() => {
      const { scale, x, y } = zoom.transform.value;
      untracked(() => this.place(scale, { x, y }));
    });
    const stopRefreshing = picturesLoaded.subscribe(this.pile.refresh);
    const theme = new MutationObserver(this.pile.refresh);
    theme.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    // A window that moves to a denser screen keeps its size in CSS pixels.
    addEventListener("resize", () => this.fit(), { signal });
    signal.addEventListener("abort", () => {
      resizing.disconnect();
      stopPlacing();
      stopRefreshing();
      theme.disconnect();
      this.pile.free();
    });
  }

  /** Returns the tiles that have just come free. They stay in the pile too, until `drawPile`. */
  drawFree(tiles: BoardTile[]): HTMLElement[] {
    this.tiles = tiles;
    const free = new Map(tiles.filter((tile) => tile.free).map((tile) => [tile.id, tile]));
    for (const id of this.buttons.keys()) if (!free.has(id)) this.removeButton(id);
    const freed: HTMLElement[] = [];
    for (const tile of free.values()) {
      const before = this.buttons.get(tile.id);
      if (before?.kind === tile.kind) continue;
      const element = before?.element ?? this.addButton(tile);
      setFace(element, tile.kind, this.faceStyle);
      this.buttons.set(tile.id, { element, kind: tile.kind });
      if (!before) freed.push(element);
    }
    this.elements.board.dataset.tiles = String(tiles.length);
    return freed;
  }

  drawPile(): void {
    this.pile.draw(this.tiles.filter((tile) => !tile.free || this.fadingIn.has(tile.id)));
  }

  /** Fades in tiles that have come free over their shaded selves, and then takes those away. */
  fadeInFreed(freed: HTMLElement[]): void {
    const ids = freed.map(idOf);
    for (const id of ids) this.fadingIn.add(id);
    // The focus ring would fade in with its tile.
    const unfocused = freed.filter((tile) => tile !== document.activeElement);
    fadeIn(unfocused, () => {
      for (const id of ids) this.fadingIn.delete(id);
      this.drawPile();
    });
  }

  /** Takes a tile away before the rest is drawn. A focused button stays until the focus has moved on. */
  remove(id: TileId): void {
    this.tiles = this.tiles.filter((tile) => tile.id !== id);
    if (this.find(id) !== document.activeElement) this.removeButton(id);
    if (this.pile.has(id)) this.drawPile();
  }

  find(id: TileId): HTMLElement | undefined {
    return this.buttons.get(id)?.element;
  }

  freeTiles(): HTMLElement[] {
    return [...this.buttons.values()].map(({ element }) => element);
  }

  /** The tiles that lie at a point of the window, top first. */
  tilesAt(point: Point): TileId[] {
    const box = this.elements.board.getBoundingClientRect();
    const across = this.bounds.x + ((point.x - box.x) / box.width) * this.bounds.width;
    const down = this.bounds.y + ((point.y - box.y) / box.height) * this.bounds.height;
    const holds = (start: number, at: number) => at >= start && at < start + TILE_UNITS;
    const stack = this.tiles.filter(({ x, y }) => holds(x, across) && holds(y, down));
    return stack.sort((a, b) => b.z - a.z).map((tile) => tile.id);
  }

  /** In CSS pixels, as zoomed. */
  tileWidth(): number {
    return this.fitted.width * this.zoom.transform.peek().scale;
  }

  /** Pans a zoomed board until the tile shows. */
  reveal(tile: HTMLElement): void {
    const { scale, x, y } = this.zoom.transform.peek();
    if (scale === 1 || tile.parentElement !== this.top) return;
    const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height } = tile;
    this.zoom.reveal({ x: x + offsetLeft, y: y + offsetTop, width, height });
  }

  private fit(): void {
    const { area } = this.elements;
    const aspect = Number(getComputedStyle(area).getPropertyValue("--aspect"));
    this.area = { width: area.clientWidth, height: area.clientHeight };
    this.fitted = fitTile(this.area, this.bounds, aspect);
    this.zoom.fit(this.area, this.sizeWith(this.fitted), maxZoom(this.fitted, this.bounds));
  }

  private place(scale: number, corner: Point): void {
    const tile = { width: this.fitted.width * scale, height: this.fitted.height * scale };
    const { width, height } = this.sizeWith(tile);
    const lengths = {
      left: corner.x,
      top: corner.y,
      width,
      height,
      "--tile-width": tile.width,
      "--tile-height": tile.height,
    };
    for (const [name, length] of Object.entries(lengths))
      this.elements.board.style.setProperty(name, `${length}px`);
    this.elements.area.dataset.zoomed = String(scale > 1);
    this.pile.place({ ...corner, area: this.area, tile });
  }

  private sizeWith(tile: Size): Size {
    const { width, height } = this.bounds;
    return { width: (tile.width * width) / TILE_UNITS, height: (tile.height * height) / TILE_UNITS };
  }

  private removeButton(id: TileId): void {
    this.find(id)?.remove();
    this.buttons.delete(id);
  }

  private addButton({ id, x, y }: BoardTile): HTMLElement {
    const element = createTile(id, "button");
    element.style.left = `${((x - this.bounds.x) / this.bounds.width) * 100}%`;
    element.style.top = `${((y - this.bounds.y) / this.bounds.height) * 100}%`;
    this.top.append(element);
    return element;
  }
}
