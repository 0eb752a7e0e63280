import { signal } from "@preact/signals";
import type { FaceSet, Kind } from "../ipc/bindings.ts";
import { faceUrl } from "../shared/art/faces.ts";
import backUrl from "../shared/art/tile-back.svg";
import { TILE_UNITS } from "../shared/lib/units.ts";
import type { Size } from "../shared/lib/zoom.ts";
import { type Box, WHOLE_TILE } from "./faceBox.ts";
import { type Edge, edgeOf, layerTops, shadowOf } from "./thickness.ts";

/** A tile shows a face, its back, or nothing. */
export type SpriteFace = Kind | "back" | null;

/** `light`, `dark` and `deep` are one, two and more picks from free. A ghost is bright, with a bold outline. */
export type Shade = "bright" | "ghost" | "light" | "dark" | "deep";

/** How much of a shade's colour is mixed into a face, and into a back. */
const TINTS: Record<Shade, { face: number; back: number }> = {
  bright: { face: 0, back: 0 },
  ghost: { face: 0, back: 0 },
  light: { face: 0.06, back: 0.55 },
  dark: { face: 0.12, back: 0.55 },
  deep: { face: 0.14, back: 0.6 },
};

/** The proportions of `.tile` in tile.css, as shares of its width. */
export const CORNER = 0.16;
const FACE_WIDTH = 0.78;
/** A Hanzi face is a block of colour, which at full size would hide its tile's shade. */
const SHADED_BLOCK_WIDTH = 0.56;
/** The margin around a face, as a share of the box that it is in. */
const FACE_MARGIN = 0.07;
/** In a narrower strip a face is cropped, since it would be too small to name. In cells. */
const MIN_FACE_BOX = 3.2;

/** Counts the pictures loaded, so that what was painted without one can be painted again. */
export const picturesLoaded = signal(0);
const pictures = new Map<string, HTMLImageElement>();

function picture(url: string): HTMLImageElement | undefined {
  const image =
    pictures.get(url) ?? Object.assign(new Image(), { src: url, onload: () => picturesLoaded.value++ });
  pictures.set(url, image);
  return image.complete && image.naturalWidth > 0 ? image : undefined;
}

/** Fetches faces before they are uncovered, since one that loaded in play would repaint the whole pile. */
export function loadFaces(faces: FaceSet, kinds: Kind[]): void {
  for (const kind of kinds) picture(faceUrl(faces, kind));
}

export interface TileStyle {
  face: SpriteFace;
  shade: Shade;
  edge: Edge;
  /** The cells that the face is fitted into. */
  box: Box;
}

/** A tile that lies on nothing and has room for its face. */
export function flatTile(face: SpriteFace, shade: Shade): TileStyle {
  return { face, shade, edge: edgeOf(1), box: WHOLE_TILE };
}

/** Draws tiles of one size on a canvas, from parts that are each drawn once. Sizes are in device pixels. */
export class SpriteCache {
  private readonly drawn = new Map<string, HTMLCanvasElement>();
  private readonly colours = new Map<string, string>();
  private readonly line: number;

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly faces: FaceSet,
    private readonly style: CSSStyleDeclaration,
  ) {
    this.line = Math.min(Math.max(Math.floor(devicePixelRatio), 1), width / 16);
  }

  drawTile(context: CanvasRenderingContext2D, style: TileStyle, x: number, y: number): void {
    context.drawImage(this.body(style), x, y);
    const { face, shade, edge } = style;
    if (typeof face !== "number") return;
    const image = picture(faceUrl(this.faces, face));
    if (!image) return;
    const tint = TINTS[shade].face;
    const sprite = this.face(face, image, tint > 0);
    const room = this.roomFor(style.box, edge);
    const scale = Math.min(1, this.scaleToFit(sprite, room));
    const [across, down] = [Math.ceil(sprite.width * scale), Math.ceil(sprite.height * scale)];
    const [width, height] = [Math.min(across, room.width), Math.min(down, room.height)];
    const [cropWidth, cropHeight] = [(sprite.width * width) / across, (sprite.height * height) / down];
    const centred = (inner: number, outer: number) => Math.round((outer - inner) / 2);
    const [fromX, fromY] = [centred(cropWidth, sprite.width), centred(cropHeight, sprite.height)];
    const [toX, toY] = [x + room.x + centred(width, room.width), y + room.y + centred(height, room.height)];
    // The tile's colour shows through, so one sprite serves every shade.
    context.globalAlpha = 1 - tint;
    context.drawImage(sprite, fromX, fromY, cropWidth, cropHeight, toX, toY, width, height);
    context.globalAlpha = 1;
  }

  /** Draws, opaque, the shape of the shadow that a pile of this many layers casts. */
  drawShadow(context: CanvasRenderingContext2D, layers: number, x: number, y: number): void {
    const length = Math.round(this.width * shadowOf(layers));
    const sprite = this.cached(`shadow ${length}`, this.width, this.height + length, (context) => {
      context.roundRect(0, 0, this.width, this.height + length, this.width * CORNER);
      context.fillStyle = this.colour("--pile-shadow");
      context.fill();
    });
    context.drawImage(sprite, x, y);
  }

  /** Releases their memory now, since a web view is slow to collect canvases. */
  free(): void {
    for (const sprite of this.drawn.values()) sprite.width = 0;
    this.drawn.clear();
    this.colours.clear();
  }

  /** A custom property's value. It is read once, since each read makes the browser update its styles. */
  colour(property: string): string {
    const colour = this.colours.get(property) ?? this.style.getPropertyValue(property);
    this.colours.set(property, colour);
    return colour;
  }

  private cached(
    key: string,
    width: number,
    height: number,
    draw: (context: CanvasRenderingContext2D) => void,
  ): HTMLCanvasElement {
    const known = this.drawn.get(key);
    if (known) return known;
    const sprite = document.createElement("canvas");
    Object.assign(sprite, { width: Math.ceil(width), height: Math.ceil(height) });
    // This keeps it in plain memory, where a small canvas is quicker to make.
    const context = sprite.getContext("2d", { willReadFrequently: true });
    if (context) draw(context);
    this.drawn.set(key, sprite);
    return sprite;
  }

  /** A box of cells in whole pixels, less the tile's outline and edge. */
  private roomFor({ x, y, width, height }: Box, edge: Edge): Box {
    const [across, down] = [this.width / TILE_UNITS, this.height / TILE_UNITS];
    const [left, top] = [Math.max(x * across, this.line), Math.max(y * down, this.line)];
    const right = Math.min((x + width) * across, this.width - this.line);
    const bottom = Math.min((y + height) * down, this.height - this.line - this.width * edge.thickness);
    const length = (pixels: number) => Math.max(1, Math.round(pixels));
    return {
      x: Math.round(left),
      y: Math.round(top),
      width: length(right - left),
      height: length(bottom - top),
    };
  }

  private colourOf(shade: Shade, part = ""): string {
    return this.colour(TINTS[shade].face ? `--tile-${shade}${part}` : `--tile${part}`);
  }

  /** What fits a face into a room, with its margin. */
  private scaleToFit(face: Size, room: Size): number {
    const least = (this.width * MIN_FACE_BOX) / TILE_UNITS;
    const fit = (length: number) => Math.max(length, least) * (1 - 2 * FACE_MARGIN);
    return Math.min(fit(room.width) / face.width, fit(room.height) / face.height);
  }

  /** A face at its full size. Smaller ones are scaled from it, since making a sprite would hold up a pick. */
  private face(kind: Kind, image: HTMLImageElement, shaded: boolean): HTMLCanvasElement {
    const widest = this.width * (this.faces === "hanzi" && shaded ? SHADED_BLOCK_WIDTH : FACE_WIDTH);
    const scale = Math.min(widest / image.width, this.scaleToFit(image, this.roomFor(WHOLE_TILE, edgeOf(1))));
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    return this.cached(`${kind} ${shaded}`, width, height, (context) => {
      context.imageSmoothingQuality = "high";
      // A pale halo keeps thin strokes legible on a shaded tile.
      if (shaded) {
        context.shadowColor = this.colourOf("bright");
        context.shadowBlur = this.line * 2;
        context.drawImage(image, 0, 0, width, height);
      }
      context.drawImage(image, 0, 0, width, height);
    });
  }

  private body({ face, shade, edge }: TileStyle): HTMLCanvasElement {
    const { width, height } = this;
    const key = `${face === "back"} ${shade} ${edge.thickness} ${edge.layers}`;
    return this.cached(key, width, height, (context) => {
      const line = this.line * (shade === "ghost" ? 2 : 1);
      const outline = (inset: number, up = 0) => {
        const path = new Path2D();
        path.roundRect(inset, inset - up, width - 2 * inset, height - 2 * inset, width * CORNER - inset);
        return path;
      };
      const fill = (path: Path2D, colour: string) => {
        context.fillStyle = colour;
        context.fill(path);
      };
      fill(outline(0), this.colourOf(shade, "-line"));
      context.clip(outline(line));
      fill(outline(0), this.colourOf(shade, "-edge"));
      for (const top of layerTops(edge).slice(0, -1)) {
        fill(outline(line, top * width - line), this.colourOf(shade, "-seam"));
        fill(outline(line, top * width), this.colourOf(shade, "-edge"));
      }
      context.clip(outline(line, width * edge.thickness));
      fill(outline(0), this.colourOf(shade));
      const back = face === "back" && picture(backUrl);
      if (!back) return;
      // The picture is an SVG, which is slow to draw.
      const pattern = this.cached("back", height, height, (it) => it.drawImage(back, 0, 0, height, height));
      context.drawImage(pattern, Math.round((width - height) / 2), Math.round((-width * edge.thickness) / 2));
      context.globalAlpha = TINTS[shade].back;
      fill(outline(0), this.colourOf(shade, "-edge"));
    });
  }
}
