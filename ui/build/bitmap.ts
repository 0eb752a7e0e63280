import { crc32, deflateSync, inflateSync } from "node:zlib";
import { Resvg } from "@resvg/resvg-js";
import UPNG from "upng-js";
import { cachedFromPackage } from "./packages.ts";

/** Enough for the largest tile on a screen of twice the usual density. */
const HEIGHT = 192;
/** A palette halves the files, and flat art loses nothing to it that shows. */
const COLOURS = 256;

export function rasterise(svg: string, height: number, background?: string) {
  const fitTo = { mode: "height", value: height } as const;
  return new Resvg(svg, { fitTo, background, font: { loadSystemFonts: false } }).render();
}

/** Faces ship as bitmaps: a web view draws an SVG again at every repaint, too slowly for a pile. */
export function bitmaps(drawings: [path: string, svg: string][]): Promise<[string, Buffer][]> {
  return Promise.all(
    drawings.map(async ([path, svg]): Promise<[string, Buffer]> => {
      return [path, await cachedFromPackage("upng-js", svg, async () => recompressed(withPalette(svg)))];
    }),
  );
}

function withPalette(svg: string): Buffer {
  // Decoded from a PNG, since the renderer's own pixels are premultiplied by their alpha.
  const image = UPNG.decode(new Uint8Array(rasterise(svg, HEIGHT).asPng()).buffer);
  return Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, COLOURS));
}

/** UPNG compresses lightly. It writes one chunk of pixels: a length, a name, the data and a checksum. */
function recompressed(png: Buffer): Buffer {
  const name = png.indexOf("IDAT");
  const end = name + 4 + png.readUInt32BE(name - 4);
  const data = deflateSync(inflateSync(png.subarray(name + 4, end)), { level: 9, memLevel: 9 });
  const packed = Buffer.concat([png.subarray(0, name + 4), data, png.subarray(end)]);
  const checksum = name + 4 + data.length;
  packed.writeUInt32BE(data.length, name - 4);
  packed.writeUInt32BE(crc32(packed.subarray(name, checksum)), checksum);
  return packed;
}
