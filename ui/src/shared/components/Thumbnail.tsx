import { useEffect, useRef } from "preact/hooks";
import type { LayoutRef, Picture } from "../../ipc/bindings.ts";
import { showError } from "../app/messages.ts";
import { call } from "../backend/call.ts";
import { TILE_UNITS } from "../lib/units.ts";

const PIXELS = 160;

/** A small picture of a layout, fetched when it scrolls into view. */
export function Thumbnail({ of }: { of: LayoutRef }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      call("get_picture", { of }).then((picture) => paintPicture(element, picture), showError);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [JSON.stringify(of)]);
  return <canvas ref={canvas} class="thumbnail" width={PIXELS} height={PIXELS} />;
}

/** `faceOf` gives the face, if any, of the picture's tile with that index. */
export function paintPicture(
  canvas: HTMLCanvasElement,
  { bounds, tiles }: Picture,
  faceOf?: (tile: number) => CanvasImageSource | undefined,
): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const style = getComputedStyle(canvas);
  const [top, under, line] = ["--tile", "--thumbnail-covered", "--tile-line"].map((name) =>
    style.getPropertyValue(name),
  ) as [string, string, string];
  const { width, height } = canvas;
  const fit = (pixels: number, units: number) => pixels / (Math.max(units, 5 * TILE_UNITS) + 1);
  const scale = Math.min(fit(width, bounds.width), fit(height, bounds.height));
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.translate(width / 2, height / 2);
  context.scale(scale, scale);
  context.translate(-bounds.x - bounds.width / 2, -bounds.y - bounds.height / 2);
  context.strokeStyle = line;
  context.lineWidth = Math.min(0.6, 4 / scale);
  for (const [tile, [x, y, free]] of tiles.entries()) {
    context.fillStyle = free ? top : under;
    context.beginPath();
    context.roundRect(x + 0.2, y + 0.2, TILE_UNITS - 0.4, TILE_UNITS - 0.4, 1.5);
    context.fill();
    context.stroke();
    const face = faceOf?.(tile);
    if (!face) continue;
    context.globalAlpha = free ? 1 : 0.55;
    context.drawImage(face, x + 1, y + 1, TILE_UNITS - 2, TILE_UNITS - 2);
    context.globalAlpha = 1;
  }
}
