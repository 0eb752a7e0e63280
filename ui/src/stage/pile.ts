import type { BoardTile, Bounds, FaceSet, TileId } from "../ipc/bindings.ts";
import { TILE_UNITS } from "../shared/lib/units.ts";
import type { Point, Size } from "../shared/lib/zoom.ts";
import { coverDepths } from "./coverDepth.ts";
import { SHAKE_MS, shakeAt } from "./motion.ts";
import { SpriteCache, type SpriteFace } from "./sprites.ts";

/** Where the board's top left corner lies in the area, and how large a tile is, in CSS pixels. */
export interface Viewport extends Point {
  area: Size;
  tile: Size;
}

interface Painted extends Point {
  face: SpriteFace;
}

/** Below the area, for the bottom row's shadows. */
const MARGIN_PX = 4;
const SHAKE_REACH_PX = 4;

/**
 * The covered tiles, on one canvas. As elements, hundreds of them would be laid out and painted
 * again at every pick, which takes a slow phone several frames.
 */
export class Pile {
  /** Bottom first. */
  private painted = new Map<TileId, Painted>();
  private viewport: Viewport | undefined;
  private sprites: SpriteCache | undefined;
  private shaking: { id: TileId; right: number } | undefined;
  private refreshing = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly bounds: Bounds,
    private readonly faces: FaceSet,
  ) {}

  /** Paints only where these differ from the tiles before. */
  draw(covered: BoardTile[]): void {
    const before = this.painted;
    const depths = coverDepths(covered, this.bounds);
    const changed: Point[] = [];
    this.painted = new Map();
    for (const { id, x, y, kind } of [...covered].sort((a, b) => a.z - b.z)) {
      const depth = depths.get(id) ?? 0;
      if (depth >= 2) continue;
      const face = kind === null ? "back" : depth === 1 ? null : kind;
      if (before.get(id)?.face !== face) changed.push({ x, y });
      before.delete(id);
      this.painted.set(id, { x, y, face });
    }
    changed.push(...before.values());
    if (changed.length > 0) this.paint(changed);
  }

  has(id: TileId): boolean {
    return this.painted.has(id);
  }

  place(viewport: Viewport): void {
    this.viewport = viewport;
    const { canvas } = this;
    const [width, height] = [pixels(viewport.area.width), pixels(viewport.area.height + MARGIN_PX)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      canvas.style.width = `${width / devicePixelRatio}px`;
      canvas.style.height = `${height / devicePixelRatio}px`;
    }
    this.paint();
  }

  /** Draws everything afresh in the next frame, for new colours or a picture that has loaded. */
  readonly refresh = (): void => {
    cancelAnimationFrame(this.refreshing);
    this.refreshing = requestAnimationFrame(() => {
      this.sprites?.free();
      this.paint();
    });
  };

  shake(id: TileId): void {
    const tile = this.painted.get(id);
    if (!tile || this.shaking) return;
    const start = performance.now();
    const step = () => {
      const progress = (performance.now() - start) / SHAKE_MS;
      this.shaking = progress < 1 ? { id, right: pixels(shakeAt(progress)) } : undefined;
      this.paint([tile]);
      if (this.shaking) requestAnimationFrame(step);
    };
    step();
  }

  free(): void {
    this.viewport = undefined;
    this.sprites?.free();
    this.canvas.width = 0;
  }

  /** Paints all that lies around the places given, or the whole canvas. */
  private paint(places?: Point[]): void {
    const { viewport, bounds, canvas } = this;
    const context = canvas.getContext("2d");
    if (!viewport || !context || pixels(viewport.tile.width) < 1 || pixels(viewport.tile.height) < 1) return;
    const sprites = this.spritesFor(viewport.tile);
    const left = ({ x }: Point) => pixels(viewport.x + ((x - bounds.x) / TILE_UNITS) * viewport.tile.width);
    const top = ({ y }: Point) => pixels(viewport.y + ((y - bounds.y) / TILE_UNITS) * viewport.tile.height);
    const across = sprites.width + pixels(SHAKE_REACH_PX);
    const down = sprites.heightWithShadow;
    const [lefts, tops] = [places?.map(left) ?? [0, canvas.width], places?.map(top) ?? [0, canvas.height]];
    const [x0, x1] = [Math.min(...lefts) - pixels(SHAKE_REACH_PX), Math.max(...lefts) + across];
    const [y0, y1] = [Math.min(...tops), Math.max(...tops) + down];

    context.save();
    context.beginPath();
    context.rect(x0, y0, x1 - x0, y1 - y0);
    context.clip();
    context.clearRect(x0, y0, x1 - x0, y1 - y0);
    for (const [id, tile] of this.painted) {
      const [x, y] = [left(tile) + (id === this.shaking?.id ? this.shaking.right : 0), top(tile)];
      if (x < x1 && x + across > x0 && y < y1 && y + down > y0)
        context.drawImage(sprites.get(tile.face, tile.face === "back" ? "bright" : "dark"), x, y);
    }
    context.restore();
  }

  private spritesFor(tile: Size): SpriteCache {
    const [width, height] = [pixels(tile.width), pixels(tile.height)];
    if (this.sprites?.width !== width || this.sprites.height !== height) {
      this.sprites?.free();
      this.sprites = new SpriteCache(width, height, this.faces, getComputedStyle(this.canvas));
    }
    return this.sprites;
  }
}

function pixels(cssPixels: number): number {
  return Math.round(cssPixels * devicePixelRatio);
}
