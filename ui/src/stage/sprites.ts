import { faceUrl } from "../art/faces.ts";
import backUrl from "../art/tile-back.svg";
import type { FaceSet, Kind } from "../bindings.ts";

/** What shows of a covered tile: its face, its back, or no more than its rim. */
export type Aspect = Kind | "back" | "rim";

/** The proportions of `.tile` in tile.css, as shares of its width or height. */
const CORNER = 0.16;
const EDGE = 0.11;
export const SHADOW = EDGE * 0.4;
const FACE = { left: 0.11, top: 0.08, width: 0.78, height: 0.73 };

const pictures = new Map<string, HTMLImageElement>();

function picture(url: string): HTMLImageElement {
  const image = pictures.get(url) ?? Object.assign(new Image(), { src: url });
  pictures.set(url, image);
  return image;
}

/** Covered tiles of one size, each drawn once and then only copied. Sizes are in device pixels. */
export class Sprites {
  private readonly drawn = new Map<Aspect, HTMLCanvasElement>();

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly faces: FaceSet,
    private readonly colours: CSSStyleDeclaration,
    /** A picture that was missing from a sprite has arrived. */
    private readonly onLoad: () => void,
  ) {}

  get(aspect: Aspect): HTMLCanvasElement {
    const sprite = this.drawn.get(aspect) ?? this.draw(aspect);
    this.drawn.set(aspect, sprite);
    return sprite;
  }

  /** Gives their pixels back now, since a web view is slow to collect canvases. */
  free(): void {
    for (const sprite of this.drawn.values()) sprite.width = 0;
    this.drawn.clear();
  }

  private draw(aspect: Aspect): HTMLCanvasElement {
    const { width, height } = this;
    const sprite = document.createElement("canvas");
    sprite.width = width;
    sprite.height = height + Math.ceil(width * SHADOW);
    const pen = sprite.getContext("2d");
    if (!pen) return sprite;
    const line = Math.min(Math.max(Math.floor(devicePixelRatio), 1), width / 8);
    const outline = (inset: number, down = 0) => {
      const path = new Path2D();
      path.roundRect(inset, inset + down, width - 2 * inset, height - 2 * inset, width * CORNER - inset);
      return path;
    };
    const fill = (path: Path2D, colour: string) => {
      pen.fillStyle = this.colours.getPropertyValue(colour);
      pen.fill(path);
    };
    fill(outline(0, width * SHADOW), "--shadow");
    fill(outline(0), "--tile-line");
    fill(outline(line), "--tile-edge");
    pen.save();
    pen.clip(outline(line));
    pen.clip(outline(line, -width * EDGE));
    fill(outline(0), "--tile");
    pen.imageSmoothingQuality = "high";
    if (aspect === "back")
      this.whenLoaded(backUrl, (back) => pen.drawImage(back, (width - height) / 2, 0, height, height));
    else if (aspect !== "rim")
      this.whenLoaded(faceUrl(this.faces, aspect), (face) => this.drawFace(pen, face, line));
    pen.restore();
    if (aspect !== "back") fill(outline(0), "--tile-shade");
    return sprite;
  }

  private drawFace(pen: CanvasRenderingContext2D, face: HTMLImageElement, line: number): void {
    const [across, down] = [this.width - 2 * line, this.height - 2 * line];
    const scale = Math.min((across * FACE.width) / face.width, (down * FACE.height) / face.height);
    const [width, height] = [face.width * scale, face.height * scale];
    const left = line + across * (FACE.left + FACE.width / 2) - width / 2;
    pen.drawImage(face, left, line + down * (FACE.top + FACE.height / 2) - height / 2, width, height);
  }

  private whenLoaded(url: string, draw: (image: HTMLImageElement) => void): void {
    const image = picture(url);
    if (!image.complete) image.addEventListener("load", this.onLoad, { once: true });
    else if (image.naturalWidth > 0) draw(image);
  }
}
