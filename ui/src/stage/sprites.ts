import { signal } from "@preact/signals";
import type { FaceSet, Kind } from "../ipc/bindings.ts";
import { faceUrl } from "../shared/art/faces.ts";
import backUrl from "../shared/art/tile-back.svg";

/** A tile shows a face, its back, or nothing. */
export type SpriteFace = Kind | "back" | null;

/** The colours drawn over a tile for each shade. A ghost has a bolder outline instead. */
const OVERLAYS = { bright: [], ghost: [], dark: ["--tile-shade"], deep: ["--tile-shade", "--tile-deep"] };
export type Shade = keyof typeof OVERLAYS;

/** The proportions of `.tile` in tile.css, as shares of its width or height. */
const CORNER = 0.16;
const EDGE = 0.11;
const SHADOW = EDGE * 0.4;
const FACE = { top: 0.08, width: 0.78, height: 0.73 };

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

/** Tiles of one size for a canvas, each drawn once and then only copied. Sizes are in device pixels. */
export class SpriteCache {
  readonly heightWithShadow: number;
  private readonly drawn = new Map<string, HTMLCanvasElement>();

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly faces: FaceSet,
    private readonly colours: CSSStyleDeclaration,
  ) {
    this.heightWithShadow = Math.ceil(height + width * SHADOW);
  }

  get(face: SpriteFace, shade: Shade): HTMLCanvasElement {
    const key = `${face} ${shade}`;
    const sprite = this.drawn.get(key) ?? this.draw(face, shade);
    this.drawn.set(key, sprite);
    return sprite;
  }

  /** Releases their memory now, since a web view is slow to collect canvases. */
  free(): void {
    for (const sprite of this.drawn.values()) sprite.width = 0;
    this.drawn.clear();
  }

  private draw(face: SpriteFace, shade: Shade): HTMLCanvasElement {
    const { width, height } = this;
    const sprite = document.createElement("canvas");
    Object.assign(sprite, { width: Math.ceil(width), height: this.heightWithShadow });
    const context = sprite.getContext("2d");
    if (!context) return sprite;
    const line =
      Math.min(Math.max(Math.floor(devicePixelRatio), 1), width / 16) * (shade === "ghost" ? 2 : 1);
    const outline = (inset: number, down = 0) => {
      const path = new Path2D();
      path.roundRect(inset, inset + down, width - 2 * inset, height - 2 * inset, width * CORNER - inset);
      return path;
    };
    const fill = (path: Path2D, colour: string) => {
      context.fillStyle = this.colours.getPropertyValue(colour);
      context.fill(path);
    };
    fill(outline(0, width * SHADOW), "--shadow");
    fill(outline(0), "--tile-line");
    fill(outline(line), "--tile-edge");
    context.save();
    context.clip(outline(line));
    context.clip(outline(line, -width * EDGE));
    fill(outline(0), "--tile");
    if (face !== null) this.drawPicture(context, face, line);
    context.restore();
    for (const overlay of OVERLAYS[shade]) fill(outline(0), overlay);
    return sprite;
  }

  private drawPicture(context: CanvasRenderingContext2D, face: Kind | "back", line: number): void {
    const image = picture(face === "back" ? backUrl : faceUrl(this.faces, face));
    if (!image) return;
    context.imageSmoothingQuality = "high";
    if (face === "back") {
      context.drawImage(image, (this.width - this.height) / 2, 0, this.height, this.height);
      return;
    }
    const [across, down] = [this.width - 2 * line, this.height - 2 * line];
    const scale = Math.min((across * FACE.width) / image.width, (down * FACE.height) / image.height);
    const [width, height] = [image.width * scale, image.height * scale];
    const top = line + down * (FACE.top + FACE.height / 2) - height / 2;
    context.drawImage(image, (this.width - width) / 2, top, width, height);
  }
}
