import { Resvg } from "@resvg/resvg-js";
import { cachedFromPackage } from "./packages.ts";

/** Enough for the largest tile on a screen of twice the usual density. */
const HEIGHT = 192;

export function rasterise(svg: string, height: number, background?: string) {
  const fitTo = { mode: "height", value: height } as const;
  return new Resvg(svg, { fitTo, background, font: { loadSystemFonts: false } }).render();
}

/** Faces ship as bitmaps: a web view draws an SVG again at every repaint, too slowly for a pile. */
export function bitmaps(drawings: [path: string, svg: string][]): Promise<[string, Buffer][]> {
  return Promise.all(
    drawings.map(async ([path, svg]): Promise<[string, Buffer]> => {
      return [
        path,
        await cachedFromPackage("@resvg/resvg-js", svg, async () => rasterise(svg, HEIGHT).asPng()),
      ];
    }),
  );
}
