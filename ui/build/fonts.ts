import { readdirSync, readFileSync } from "node:fs";
import subsetFont from "subset-font";
import type { Language } from "../src/ipc/bindings.ts";
import { LANGUAGES } from "../src/shared/i18n/languages.ts";
import { cachedFromPackage, packageFile } from "./packages.ts";

export const NUNITO = "@fontsource-variable/nunito";
export const NOTO_SANS_SC = "@fontsource/noto-sans-sc";
// Fontsource has these three only in parts, and its largest part lacks even some punctuation.
export const NOTO_SANS_TC = "@expo-google-fonts/noto-sans-tc";
export const NOTO_SANS_JP = "@expo-google-fonts/noto-sans-jp";
export const NOTO_SANS_KR = "@expo-google-fonts/noto-sans-kr";
export const KUAILE = "@fontsource/zcool-kuaile";
export const WENKAI = "@fontsource/lxgw-wenkai";

const FILES = {
  [NOTO_SANS_SC]: "files/noto-sans-sc-chinese-simplified-700-normal.woff2",
  [NOTO_SANS_TC]: "700Bold/NotoSansTC_700Bold.ttf",
  [NOTO_SANS_JP]: "700Bold/NotoSansJP_700Bold.ttf",
  [NOTO_SANS_KR]: "700Bold/NotoSansKR_700Bold.ttf",
  [KUAILE]: "files/zcool-kuaile-chinese-simplified-400-normal.woff2",
  // Despite its name, this file holds the whole font.
  [WENKAI]: "files/lxgw-wenkai-latin-700-normal.woff2",
};
type Font = keyof typeof FILES;

/** The languages that the Latin font cannot write. The web view words `dates`, so no dictionary has them. */
const SCRIPTS: { language: Language; font: Font; titles?: Font; dates: string }[] = [
  { language: "zh", font: NOTO_SANS_SC, titles: KUAILE, dates: "年月日星期周一二三四五六上下午" },
  { language: "zh-Hant", font: NOTO_SANS_TC, dates: "年月日星期週一二三四五六凌清晨上中下午晚夜" },
  { language: "ja", font: NOTO_SANS_JP, dates: "年月日火水木金土曜午前後" },
  { language: "ko", font: NOTO_SANS_KR, dates: "년월일화수목금토요오전후" },
];

/** The name table's entries for the licence and its address, which subsetting drops by default. */
const LICENCE_NAME_IDS = [13, 14];

/** The files that `fonts.css` names. A language's are cut to the characters that it uses. */
export async function fontFiles(): Promise<Map<string, Buffer>> {
  const files = new Map([
    ["fonts/text-latin.woff2", packageFile(NUNITO, "files/nunito-latin-wght-normal.woff2")],
    ["fonts/typed.woff2", packageFile(NOTO_SANS_SC, FILES[NOTO_SANS_SC])],
  ]);
  for (const { language, font, titles, dates } of SCRIPTS) {
    const text = dates + dictionaryCharacters(language);
    files.set(`fonts/text-${language}.woff2`, await subset(font, text, "woff2"));
    files.set(`fonts/name-${language}.woff2`, await subset(font, LANGUAGES[language].name, "woff2"));
    if (titles) files.set(`fonts/titles-${language}.woff2`, await subset(titles, text, "woff2"));
  }
  return files;
}

/** The characters beyond ASCII in a language's folder, less its keys: the Hanzi faces' are Chinese. */
export function dictionaryCharacters(language: Language): string {
  const folder = new URL(`../src/shared/i18n/${language}/`, import.meta.url);
  return readdirSync(folder)
    .map((file) => readFileSync(new URL(file, folder), "utf8"))
    .join("")
    .replace(/^ *\p{L}+:|\p{ASCII}/gmu, "");
}

export function subset(font: Font, text: string, targetFormat: "sfnt" | "woff2"): Promise<Buffer> {
  const characters = [...new Set(text)].sort().join("");
  const options = {
    targetFormat,
    preserveNameIds: LICENCE_NAME_IDS,
    noLayoutClosure: true,
    // No text is set vertically.
    dropTables: ["BASE", "vhea", "vmtx"],
  };
  return cachedFromPackage(font, JSON.stringify([characters, options]), () =>
    subsetFont(packageFile(font, FILES[font]), characters, options),
  );
}
