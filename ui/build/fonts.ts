import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import subsetFont from "subset-font";
import { cachedFromPackage, packageFile } from "./packages.ts";

export const NUNITO = "@fontsource-variable/nunito";
export const WENKAI = "@fontsource/lxgw-wenkai";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The name table's entries for the licence and its address, which subsetting drops by default. */
const LICENCE_NAME_IDS = [13, 14];

/** Dates are worded by the web view, so their characters are in no source file. */
const DATE_CHARACTERS = "年月日星期周一二三四五六";

export function latinFont(): Buffer {
  return packageFile(NUNITO, "files/nunito-latin-wght-normal.woff2");
}

function textIn(folder: string, files: RegExp): string {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => files.test(path))
    .map((path) => readFileSync(join(ROOT, folder, path), "utf8"))
    .join("");
}

/** LXGW WenKai Bold, cut to the non-ASCII characters of the interface, dates and the levels' names. */
export function chineseFont(): Promise<Buffer> {
  const text = DATE_CHARACTERS + textIn("ui/src", /\.(tsx?|json)$/);
  return subsetWenKai(text.replace(/\p{ASCII}/gu, ""), "woff2");
}

export function subsetWenKai(text: string, targetFormat: "sfnt" | "woff2"): Promise<Buffer> {
  const characters = [...new Set(text)].sort().join("");
  const options = { targetFormat, preserveNameIds: LICENCE_NAME_IDS, noLayoutClosure: true };
  return cachedFromPackage(WENKAI, JSON.stringify([characters, options]), () =>
    // Despite its name, this file holds the whole font.
    subsetFont(packageFile(WENKAI, "files/lxgw-wenkai-latin-700-normal.woff2"), characters, options),
  );
}
