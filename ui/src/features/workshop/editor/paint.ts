import type { EditorView } from "../../../ipc/bindings.ts";
import { flatTile, type Shade, SpriteCache } from "../../../stage/sprites.ts";
import { type Camera, TILE } from "./camera.ts";

type DraftTile = EditorView["tiles"][number];

/** `null` leaves a tile out. */
export type Shading = (tile: DraftTile) => Shade | null;

/** The least width in pixels at which a layer's number can be read on a tile. */
const LEGIBLE_PX = 20;

export function paintTiles(
  canvas: HTMLCanvasElement,
  view: EditorView,
  camera: Camera,
  shading: Shading,
): void {
  const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context || !width || !height) return;
  context.clearRect(0, 0, width, height);

  const [across, down] = [camera.across * devicePixelRatio, camera.down * devicePixelRatio];
  const style = getComputedStyle(canvas);
  const sprites = new SpriteCache(TILE * across, TILE * down, view.details.faces, style);
  const isNumbered = TILE * camera.across >= LEGIBLE_PX;
  context.font = `800 ${sprites.width * 0.36}px ${style.fontFamily}`;
  context.fillStyle = style.getPropertyValue("--tile-number");
  context.textAlign = "center";
  for (const tile of view.tiles) {
    const [x, y, z, face, blind] = tile;
    const [left, top] = [Math.round((x - camera.left) * across), Math.round((y - camera.top) * down)];
    const shade = shading(tile);
    if (shade === null || left > width || top > height || left < -sprites.width || top < -sprites.height)
      continue;
    sprites.drawTile(context, flatTile(blind ? "back" : face, shade), left, top);
    if (isNumbered && shade === "bright" && face === null && !blind) {
      context.fillText(String(z), left + sprites.width / 2, top + sprites.height * 0.56);
    }
  }
  sprites.free();
}
