/** Paints tiles on a canvas, in the look of the game's. Each sort of tile is drawn once and stamped. */

import { signal } from "@preact/signals";
import { faceUrl } from "../../art/faces.ts";
import backUrl from "../../art/tile-back.svg?no-inline";
import type { EditorView, FaceSet, Kind } from "../../bindings.ts";
import { type Camera, TILE } from "./camera.ts";

type DraftTile = EditorView["tiles"][number];

/** The colours that each shade coats a tile with. A ghost is faint because its whole canvas is. */
const COATS = { bright: [], ghost: [], dark: ["--tile-shade"], deep: ["--tile-shade", "--tile-deep"] };
type Shade = keyof typeof COATS;

/** `null` leaves a tile out. */
export type Shading = (tile: DraftTile) => Shade | null;

/** The least width in pixels at which a layer's number can be read on a tile. */
const LEGIBLE_PX = 20;

/** Counts the pictures loaded, so that what was painted without one is painted again. */
export const picturesLoaded = signal(0);
const pictures = new Map<string, HTMLImageElement>();

function picture(url: string): HTMLImageElement | undefined {
  let image = pictures.get(url);
  if (!image) {
    image = Object.assign(new Image(), { src: url, onload: () => picturesLoaded.value++ });
    pictures.set(url, image);
  }
  return image.complete && image.naturalHeight > 0 ? image : undefined;
}

export function paintTiles(
  canvas: HTMLCanvasElement,
  view: EditorView,
  camera: Camera,
  shading: Shading,
): void {
  const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d");
  if (!pen || !width || !height) return;
  pen.clearRect(0, 0, width, height);

  const [across, down] = [camera.across * devicePixelRatio, camera.down * devicePixelRatio];
  const style = getComputedStyle(canvas);
  const look = { width: TILE * across, height: TILE * down, faces: view.details.faces, style };
  const stamps = new Map<string, HTMLCanvasElement>();
  const isNumbered = TILE * camera.across >= LEGIBLE_PX;
  pen.font = `800 ${look.width * 0.36}px ${style.fontFamily}`;
  pen.fillStyle = style.getPropertyValue("--tile-number");
  pen.textAlign = "center";
  for (const tile of view.tiles) {
    const [x, y, z, face, blind] = tile;
    const [left, top] = [Math.round((x - camera.left) * across), Math.round((y - camera.top) * down)];
    const shade = shading(tile);
    if (shade === null || left > width || top > height || left < -look.width || top < -look.height) continue;
    const sort = `${shade} ${blind || face}`;
    const stamp = stamps.get(sort) ?? drawStamp(look, blind ? "back" : face, shade);
    stamps.set(sort, stamp);
    pen.drawImage(stamp, left, top);
    if (isNumbered && shade === "bright" && face === null && !blind) {
      pen.fillText(String(z), left + look.width / 2, top + look.height * 0.56);
    }
  }
  // A web view is slow to collect canvases, so their pixels are given back now.
  for (const stamp of stamps.values()) stamp.width = 0;
}

interface Look {
  width: number;
  height: number;
  faces: FaceSet;
  style: CSSStyleDeclaration;
}

function drawStamp({ width, height, faces, style }: Look, face: Kind | "back" | null, shade: Shade) {
  const [edge, line] = [width * 0.11, Math.min(devicePixelRatio, width / 16)];
  const stamp = document.createElement("canvas");
  Object.assign(stamp, { width: Math.ceil(width), height: Math.ceil(height + edge) });
  const pen = stamp.getContext("2d");
  if (!pen) return stamp;
  const outline = (lower = 0) => {
    pen.beginPath();
    pen.roundRect(line / 2, line / 2 + lower, width - line, height - line, width * 0.16);
  };
  const fill = (colour: string, lower = 0) => {
    outline(lower);
    pen.fillStyle = style.getPropertyValue(colour);
    pen.fill();
  };

  fill("--shadow", edge * 0.4);
  fill("--tile-edge");
  pen.save();
  pen.clip();
  fill("--tile", -edge);
  pen.clip();
  const image = face === null ? undefined : picture(face === "back" ? backUrl : faceUrl(faces, face));
  if (image && face === "back") pen.drawImage(image, 0, 0, width, height - edge);
  else if (image) {
    const scale = Math.min((width * 0.78) / image.width, (height * 0.73) / image.height);
    const [wide, tall] = [image.width * scale, image.height * scale];
    pen.drawImage(image, (width - wide) / 2, (height - edge - tall) / 2, wide, tall);
  }
  pen.restore();
  for (const coat of COATS[shade]) fill(coat);
  outline();
  pen.strokeStyle = style.getPropertyValue("--tile-line");
  pen.lineWidth = shade === "ghost" ? 2 * line : line;
  pen.stroke();
  return stamp;
}
