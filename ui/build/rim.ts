import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { contours } from "d3-contour";
import simplify from "simplify-js";
import { packageFile } from "./packages.ts";

export interface Rim {
  colour: string;
  /** In the picture's units, as are the left (and top) edge and the side of its square view box. */
  thickness: number;
  origin: number;
  side: number;
}

/** The side of the bitmap that is traced, and how many of its pixels the polygon may stray by. */
const PIXELS = 256;
const TOLERANCE = 0.2;
const HALF_OPAQUE = 128;

let renderer: Promise<void> | undefined;

/**
 * A picture's silhouette, grown by the rim, as one polygon to lay behind it.
 * Stroking every shape of the picture looks the same, but is several times as slow to paint.
 */
export async function traceRim(picture: string, { colour, thickness, origin, side }: Rim): Promise<string> {
  renderer ??= initWasm(packageFile("@resvg/resvg-wasm", "index_bg.wasm"));
  await renderer;

  const stroked =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${origin} ${origin} ${side} ${side}" width="${PIXELS}" height="${PIXELS}"` +
    ` stroke="#000" stroke-width="${thickness * 2}" stroke-linejoin="round" stroke-linecap="round">${picture}</svg>`;
  const { pixels } = new Resvg(stroked).render();
  const opacity = Array.from({ length: PIXELS * PIXELS }, (_, pixel) => pixels[pixel * 4 + 3] ?? 0);

  const rings = contours().size([PIXELS, PIXELS]).contour(opacity, HALF_OPAQUE).coordinates.flat();
  const path = rings.map((ring) => {
    const points = ring.map(([x = 0, y = 0]) => ({ x, y }));
    const corners = simplify(points, TOLERANCE, true).map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
    return `M${corners.join(" ")}z`;
  });
  return `<path transform="translate(${origin} ${origin}) scale(${side / PIXELS})" fill="${colour}" d="${path.join("")}"/>`;
}
