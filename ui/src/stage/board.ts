import { effect, type Signal, untracked } from "@preact/signals";
import { h, render } from "preact";
import type { BoardTile, Bounds, Kind, TileId, View } from "../ipc/bindings.ts";
import { TILE_UNITS } from "../shared/lib/units.ts";
import type { Point, Size, Zoom } from "../shared/lib/zoom.ts";
import type { Box } from "./faceBox.ts";
import { fitTile, maxZoom } from "./fitting.ts";
import { type Look, lookAt, paintLook } from "./look.ts";
import { Pile } from "./pile.ts";
import { picturesLoaded } from "./sprites.ts";
import { stepNumbers } from "./stepNumbers.ts";
import { TwistLayer, type TwistPicture } from "./TwistLayer.tsx";
import { createTile, type FaceStyle, setFace, setHeight } from "./tile.ts";
import { twistPicture } from "./twistPicture.ts";
import type { Viewport } from "./viewport.ts";

export interface BoardElements {
  /** All the room that the board has. */
  area: HTMLElement;
  pile: HTMLCanvasElement;
  board: HTMLElement;
  /** Over the tiles, for Look. */
  highlights: HTMLCanvasElement;
}

/** The board on screen: free tiles as buttons, over the pile of covered ones. */
export class Board {
  readonly pile: Pile;
  /** Holds the buttons. Chromium lays out and paints all of a fieldset's own children when one changes. */
  private readonly top = Object.assign(document.createElement("div"), { className: "free-tiles" });
  private readonly steps = Object.assign(document.createElement("div"), {
    className: "hint-steps",
    ariaHidden: "true",
  });
  readonly twists = Object.assign(document.createElement("div"), { className: "board-twists" });
  /** Bottom first. */
  private tiles: BoardTile[] = [];
  private readonly buttons = new Map<TileId, { element: HTMLElement; kind: Kind | null }>();
  private keys: Kind[] = [];
  private twistsDrawn = JSON.stringify({ marks: [], links: [] } satisfies TwistPicture);
  private viewport: Viewport | undefined;
  private area: Size = { width: 0, height: 0 };
  private fitted: Size = this.area;

  constructor(
    private readonly elements: BoardElements,
    private readonly bounds: Bounds,
    private readonly faceStyle: FaceStyle,
    private readonly zoom: Zoom,
    readonly look: Signal<Look | null>,
    signal: AbortSignal,
  ) {
    this.pile = new Pile(elements.pile, faceStyle.faces);
    elements.board.replaceChildren(this.top, this.twists, this.steps);
    this.fit();
    const resizing = new ResizeObserver(() => this.fit());
    resizing.observe(elements.area);
    const stopPlacing = effect(() => {
      const { scale, x, y } = zoom.transform.value;
      untracked(() => this.place(scale, { x, y }));
    });
    const stopRefreshing = picturesLoaded.subscribe(this.pile.refresh);
    const theme = new MutationObserver(this.pile.refresh);
    theme.observe(document.documentElement, { attributeFilter: ["data-theme", "data-contrast"] });
    // A window that moves to a denser screen keeps its size in CSS pixels.
    addEventListener("resize", () => this.fit(), { signal });
    signal.addEventListener("abort", () => {
      resizing.disconnect();
      stopPlacing();
      stopRefreshing();
      theme.disconnect();
      this.pile.free();
      this.lookAt(undefined);
    });
  }

  /** Draws the free tiles, and returns those that have just come free. `drawRest` must follow. */
  drawFree({ board: tiles, keys, twists }: View): HTMLElement[] {
    this.lookAt(undefined);
    this.tiles = [...tiles].sort((a, b) => a.z - b.z);
    this.keys = keys;
    const free = new Map(tiles.filter((tile) => tile.free).map((tile) => [tile.id, tile]));
    for (const id of this.buttons.keys()) if (!free.has(id)) this.removeButton(id);
    const freed: HTMLElement[] = [];
    for (const tile of free.values()) {
      const before = this.buttons.get(tile.id);
      // A twist may change while its tile stays.
      if (before?.kind === tile.kind && twists.length === 0) continue;
      const element = before?.element ?? this.addButton(tile);
      if (before?.kind !== tile.kind) setFace(element, tile.kind, this.faceStyle);
      const label = this.faceStyle.labels.freeTile(tile, { board: tiles, keys });
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
      this.buttons.set(tile.id, { element, kind: tile.kind });
      if (!before) freed.push(element);
    }
    this.elements.board.dataset.tiles = String(tiles.length);
    return freed;
  }

  /** Draws the pile and the twists. */
  drawRest(): void {
    this.pile.draw(this.tiles);
    const picture = twistPicture({ board: this.tiles, keys: this.keys });
    const drawn = JSON.stringify(picture);
    if (drawn !== this.twistsDrawn) render(h(TwistLayer, { ...picture, frame: this.bounds }), this.twists);
    this.twistsDrawn = drawn;
  }

  numberSteps(steps: readonly TileId[]): void {
    this.steps.replaceChildren(...stepNumbers(steps, this.tiles, this.bounds));
  }

  /** Shows Look for a tile, or ends it. */
  lookAt(id: TileId | undefined): void {
    if (id === this.look.peek()?.tile.id) return;
    const tile = this.tiles.find((other) => other.id === id);
    this.look.value = tile?.sight ? lookAt(tile, { board: this.tiles, keys: this.keys }) : null;
    this.drawLook();
  }

  /** Whether a twist keeps this tile from being picked. */
  isHeldBack(id: TileId): boolean {
    return this.tiles.some((tile) => tile.id === id && tile.twist?.holdsBack);
  }

  find(id: TileId): HTMLElement | undefined {
    return this.buttons.get(id)?.element;
  }

  freeTiles(): HTMLElement[] {
    return [...this.buttons.values()].map(({ element }) => element);
  }

  tilesInSight(): BoardTile[] {
    return this.tiles.filter((tile) => tile.sight);
  }

  /** Where a tile lies in the area, in CSS pixels. */
  boxOf({ x, y }: Point): Box {
    const { scale, ...corner } = this.zoom.transform.peek();
    const [width, height] = [this.fitted.width * scale, this.fitted.height * scale];
    const [across, down] = [(x - this.bounds.x) / TILE_UNITS, (y - this.bounds.y) / TILE_UNITS];
    return { x: corner.x + across * width, y: corner.y + down * height, width, height };
  }

  /** The tiles that lie at a point of the window, top first. */
  tilesAt(point: Point): TileId[] {
    const box = this.elements.board.getBoundingClientRect();
    const across = this.bounds.x + ((point.x - box.x) / box.width) * this.bounds.width;
    const down = this.bounds.y + ((point.y - box.y) / box.height) * this.bounds.height;
    const holds = (start: number, at: number) => at >= start && at < start + TILE_UNITS;
    const stack = this.tiles.filter(({ x, y }) => holds(x, across) && holds(y, down));
    return stack.reverse().map((tile) => tile.id);
  }

  /** In CSS pixels, as zoomed. */
  tileWidth(): number {
    return this.fitted.width * this.zoom.transform.peek().scale;
  }

  /** Pans a zoomed board until the tile shows. */
  reveal(id: TileId): void {
    const tile = this.tiles.find((other) => other.id === id);
    if (tile && this.zoom.transform.peek().scale > 1) this.zoom.reveal(this.boxOf(tile));
  }

  private drawLook(): void {
    const [look, canvas] = [this.look.peek(), this.elements.highlights];
    canvas.hidden = !look;
    if (look && this.viewport) paintLook(canvas, look, this.tiles, this.viewport);
    else canvas.width = 0;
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
    this.viewport = { ...corner, area: this.area, tile, bounds: this.bounds, density: devicePixelRatio };
    this.pile.place(this.viewport);
    this.drawLook();
  }

  private sizeWith(tile: Size): Size {
    const { width, height } = this.bounds;
    return { width: (tile.width * width) / TILE_UNITS, height: (tile.height * height) / TILE_UNITS };
  }

  private removeButton(id: TileId): void {
    this.find(id)?.remove();
    this.buttons.delete(id);
  }

  private addButton({ id, x, y, sight }: BoardTile): HTMLElement {
    const element = createTile(id, "button");
    element.style.left = `${((x - this.bounds.x) / this.bounds.width) * 100}%`;
    element.style.top = `${((y - this.bounds.y) / this.bounds.height) * 100}%`;
    setHeight(element, sight?.height ?? 1);
    this.top.append(element);
    return element;
  }
}
