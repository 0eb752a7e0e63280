import { useEffect, useRef } from "preact/hooks";
import { call } from "../app/commands.ts";
import { report } from "../app/messages.ts";
import type { Picture, Pictured } from "../bindings.ts";
import { TILE_UNITS } from "../stage/fitting.ts";

const PIXELS = 160;

/** A small picture of a layout, fetched when it scrolls into view. */
export function Thumbnail({ of }: { of: Pictured }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      call("get_picture", { of }).then((picture) => paint(element, picture), report);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [JSON.stringify(of)]);
  return <canvas ref={canvas} class="thumbnail" width={PIXELS} height={PIXELS} />;
}

function paint(canvas: HTMLCanvasElement, { bounds, tiles }: Picture): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const style = getComputedStyle(canvas);
  const [top, under, line] = ["--tile", "--thumbnail-covered", "--tile-line"].map((name) =>
    style.getPropertyValue(name),
  ) as [string, string, string];
  const scale = PIXELS / (Math.max(bounds.width, bounds.height, 5 * TILE_UNITS) + 1);
  pen.resetTransform();
  pen.clearRect(0, 0, PIXELS, PIXELS);
  pen.translate(PIXELS / 2, PIXELS / 2);
  pen.scale(scale, scale);
  pen.translate(-bounds.x - bounds.width / 2, -bounds.y - bounds.height / 2);
  pen.strokeStyle = line;
  pen.lineWidth = 0.6;
  for (const [x, y, free] of tiles) {
    pen.fillStyle = free ? top : under;
    pen.beginPath();
    pen.roundRect(x + 0.2, y + 0.2, TILE_UNITS - 0.4, TILE_UNITS - 0.4, 1.5);
    pen.fill();
    pen.stroke();
  }
}
