import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import subsetFont from "subset-font";
import { cachedCut, packageFile } from "./packages.ts";

export const NUNITO = "@fontsource-variable/nunito";
export const WENKAI = "@fontsource/lxgw-wenkai";

const SOURCES = fileURLToPath(new URL("../src", import.meta.url));

/** The name table's entries for the licence and its address, which subsetting drops by default. */
const LICENCE_NAME_IDS = [13, 14];

export function latinFont(): Buffer {
  return packageFile(NUNITO, "files/nunito-latin-wght-normal.woff2");
}

/** LXGW WenKai Bold, cut to the non-ASCII characters in the interface's source. */
export function chineseFont(): Promise<Buffer> {
  const source = readdirSync(SOURCES, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => readFileSync(join(SOURCES, path), "utf8"))
    .join("");
  return cutWenKai(source.replace(/\p{ASCII}/gu, ""), "woff2");
}

export function cutWenKai(text: string, targetFormat: "sfnt" | "woff2"): Promise<Buffer> {
  const characters = [...new Set(text)].sort().join("");
  const options = { targetFormat, preserveNameIds: LICENCE_NAME_IDS, noLayoutClosure: true };
  return cachedCut(WENKAI, JSON.stringify([characters, options]), () =>
    // Despite its name, this file holds the whole font.
    subsetFont(packageFile(WENKAI, "files/lxgw-wenkai-latin-700-normal.woff2"), characters, options),
  );
}
