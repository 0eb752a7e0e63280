import type { BoardTile, FaceSet, TileId } from "../ipc/bindings.ts";
import { TILE_UNITS } from "../shared/lib/units.ts";
import type { Point } from "../shared/lib/zoom.ts";
import { faceBox, WHOLE_TILE } from "./faceBox.ts";
import { SHAKE_MS, shakeAt } from "./motion.ts";
import { flatTile, type Shade, SpriteCache, type TileStyle } from "./sprites.ts";
import { edgeOf, shadowOf } from "./thickness.ts";
import { devicePixels, fitCanvas, onCanvas, type Viewport } from "./viewport.ts";

interface Painted {
  tile: BoardTile;
  /** `null` for a free tile, which is a button. */
  style: TileStyle | null;
}

const SHADES: Shade[] = ["bright", "light", "dark", "deep"];
/** A tile out of sight still shows between the rounded corners of those on it. */
const OUT_OF_SIGHT = flatTile(null, "deep");
const SHAKE_REACH_PX = 4;
/** The height that a face needs in the widest box, as a share of a tile's width. */
const FULL_FACE = 0.8;

function styleOf({ kind, free, sight }: BoardTile, faces: FaceSet): TileStyle | null {
  if (free) return null;
  if (!sight) return OUT_OF_SIGHT;
  const face = kind === null ? "back" : sight.readable ? kind : null;
  const box = sight.readable ? faceBox(sight.rows, faces) : WHOLE_TILE;
  // A face that must share the foot of the tile with its edge comes first.
  const room = box.height / TILE_UNITS - Math.min(box.width / TILE_UNITS, FULL_FACE);
  const isShared = box.y > 0 && box.y + box.height > TILE_UNITS - 2;
  const edge = isShared ? edgeOf(sight.height, room) : edgeOf(sight.height);
  return { face, shade: SHADES[sight.picks] ?? "deep", edge, box };
}

function looksSame(a: BoardTile, b: BoardTile): boolean {
  if (!a.sight || !b.sight) return a.sight === b.sight;
  const { picks, rows } = b.sight;
  return a.kind === b.kind && a.sight.picks === picks && a.sight.rows.every((row, at) => row === rows[at]);
}

/** The same number for tiles that lie exactly on one another. */
function placeOf({ x, y }: Point): number {
  return x * 2 ** 15 + y;
}

/**
 * The covered tiles and all shadows, on one canvas. As elements, hundreds of tiles would be laid
 * out and painted again at every pick, which takes a slow phone several frames.
 */
export class Pile {
  /** Bottom first. */
  private painted = new Map<TileId, Painted>();
  private viewport: Viewport | undefined;
  private sprites: SpriteCache | undefined;
  private shaking: { id: TileId; right: number } | undefined;
  private refreshing = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly faces: FaceSet,
  ) {}

  /** Paints only where these differ from the tiles before. They are in drawing order. */
  draw(tiles: BoardTile[]): void {
    const before = this.painted;
    const changed: Point[] = [];
    const filled = new Set<number>();
    this.painted = new Map();
    for (const tile of tiles) {
      // One tile out of sight stands for all that lie in the same place.
      if (!tile.sight && filled.has(placeOf(tile))) continue;
      if (!tile.sight) filled.add(placeOf(tile));
      const known = before.get(tile.id);
      if (known && looksSame(known.tile, tile)) this.painted.set(tile.id, known);
      else {
        this.painted.set(tile.id, { tile, style: styleOf(tile, this.faces) });
        changed.push(tile);
      }
    }
    for (const { tile } of before.values()) if (!this.painted.has(tile.id)) changed.push(tile);
    if (changed.length > 0) this.paint(changed);
  }

  place(viewport: Viewport): void {
    this.viewport = viewport;
    fitCanvas(this.canvas, viewport);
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
    const tile = this.painted.get(id)?.tile;
    if (!tile || this.shaking) return;
    const start = performance.now();
    const step = () => {
      const progress = (performance.now() - start) / SHAKE_MS;
      this.shaking = progress < 1 ? { id, right: devicePixels(shakeAt(progress)) } : undefined;
      this.paint([tile], devicePixels(SHAKE_REACH_PX));
      if (this.shaking) requestAnimationFrame(step);
    };
    step();
  }

  free(): void {
    this.viewport = undefined;
    this.sprites?.free();
    this.canvas.width = 0;
  }

  /** Paints the places given and `reach` pixels to each side, or the whole canvas. */
  private paint(places?: Point[], reach = 0): void {
    const { viewport, canvas } = this;
    const context = canvas.getContext("2d");
    const sprites = viewport && this.spritesFor(viewport);
    if (!sprites || !context) return;
    const { width, height } = sprites;
    const withShadow = height + Math.ceil(width * shadowOf(Number.POSITIVE_INFINITY));
    const corners = places?.map((place) => onCanvas(viewport, place));
    const lefts = corners?.map(({ x }) => x) ?? [0, canvas.width];
    const tops = corners?.map(({ y }) => y) ?? [0, canvas.height];
    const [x0, x1] = [Math.min(...lefts) - reach, Math.max(...lefts) + width + reach];
    const [y0, y1] = [Math.min(...tops), Math.max(...tops) + withShadow];
    const near: (Painted & Point)[] = [];
    for (const { tile, style } of this.painted.values()) {
      const { x, y } = onCanvas(viewport, tile);
      if (x < x1 && x + width > x0 && y < y1 && y + withShadow > y0) near.push({ tile, style, x, y });
    }

    context.save();
    context.beginPath();
    context.rect(x0, y0, x1 - x0, y1 - y0);
    context.clip();
    context.clearRect(x0, y0, x1 - x0, y1 - y0);
    // Shadows fall only on the ground. On a tile they would change its shade, which has a meaning.
    for (const { tile, x, y } of near) if (tile.sight) sprites.drawShadow(context, tile.sight.height, x, y);
    // They are faded together, so that two on one spot are no darker than one.
    context.globalCompositeOperation = "destination-out";
    context.fillStyle = sprites.colour("--pile-shadow-fade");
    context.fillRect(x0, y0, x1 - x0, y1 - y0);
    context.globalCompositeOperation = "source-over";
    for (const { x, y, style } of this.uppermost(near))
      if (y + height > y0) sprites.drawTile(context, style, x, y);
    context.restore();
  }

  /** The covered ones among these, bottom first, less those that lie exactly beneath another. */
  private uppermost(tiles: (Painted & Point)[]): Iterable<Point & { style: TileStyle }> {
    const byPlace = new Map<number, Point & { style: TileStyle }>();
    for (const { tile, style, x, y } of tiles) {
      if (!style) continue;
      const drawn = { x: x + (tile.id === this.shaking?.id ? this.shaking.right : 0), y, style };
      // Setting alone would keep the lower tile's turn in the order.
      byPlace.delete(placeOf(drawn));
      byPlace.set(placeOf(drawn), drawn);
    }
    return byPlace.values();
  }

  private spritesFor({ tile }: Viewport): SpriteCache | undefined {
    const [width, height] = [devicePixels(tile.width), devicePixels(tile.height)];
    if (width < 1 || height < 1) return undefined;
    if (this.sprites?.width !== width || this.sprites.height !== height) {
      this.sprites?.free();
      this.sprites = new SpriteCache(width, height, this.faces, getComputedStyle(this.canvas));
    }
    return this.sprites;
  }
}
