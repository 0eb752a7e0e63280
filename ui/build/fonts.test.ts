import { readFileSync } from "node:fs";
import { Blob, Face } from "harfbuzzjs";
import subsetFont from "subset-font";
import { describe, expect, test } from "vitest";
import { DICTIONARIES } from "../src/shared/i18n/dictionaries.ts";
import { formatDate, formatMoment, formatNumber, locale, shiftDate } from "../src/shared/i18n/format.ts";
import { LANGUAGE_CODES, LANGUAGES, regionalLocale } from "../src/shared/i18n/languages.ts";
import { dictionaryCharacters, fontFiles } from "./fonts.ts";

const REGIONAL = ["en-GB", "es-ES", "es-MX", "zh-CN", "zh-SG", "zh-TW", "zh-HK", "zh-MO", "ja-JP", "ko-KR"];
const files = await fontFiles();

/** The characters of `text` that neither the Latin font nor the one named can draw. */
async function lacking(text, name) {
  const missing = new Set(text.replace(/\s/g, ""));
  for (const file of ["text-latin", name].flatMap((font) => files.get(`fonts/${font}.woff2`) ?? [])) {
    const font = await subsetFont(file, [...missing].join(""), { targetFormat: "sfnt" });
    for (const point of new Face(new Blob(font)).collectUnicodes())
      missing.delete(String.fromCodePoint(point));
  }
  return [...missing].join("");
}

const wordsOf = (entry) =>
  typeof entry === "object" ? Object.values(entry).map(wordsOf).join("") : String(entry);

/** Every month, weekday and hour. */
function datesAndNumbers() {
  const days = Array.from({ length: 12 }, (_, step) => shiftDate("2026-01-01", { days: 31 * step }));
  const styles = [
    undefined,
    { dateStyle: "full" },
    { weekday: "narrow" },
    { year: "numeric", month: "long" },
  ];
  const hours = Array.from({ length: 24 }, (_, hour) => formatMoment(hour * 3_600_000));
  return [
    days.map((day) => styles.map((style) => formatDate(day, style))),
    hours,
    formatNumber(1234567),
  ].join();
}

describe.each(LANGUAGE_CODES)("the fonts of %s", (language) => {
  test("have every character of its dictionary", async () => {
    const words = wordsOf(await DICTIONARIES[language]()) + dictionaryCharacters(language);
    expect(await lacking(words, `text-${language}`)).toBe("");
  });

  test("have every character of its dates and numbers, in each region", async () => {
    const written = [...new Set(REGIONAL.map((tag) => regionalLocale(language, [tag])))].map((regional) => {
      locale.value = regional;
      return datesAndNumbers();
    });
    expect(await lacking(written.join(""), `text-${language}`)).toBe("");
  });

  test("have its name", async () => {
    expect(await lacking(LANGUAGES[language].name, `name-${language}`)).toBe("");
  });
});

test("a language's font has no other's characters", async () => {
  expect(await lacking("設定设설", "text-ja")).toBe("设설");
});

test("the style sheet names just the files that are made", () => {
  const sheet = readFileSync(new URL("../src/shared/art/fonts.css", import.meta.url), "utf8");
  expect(sheet.match(/fonts\/[^"]+\.woff2/g).sort()).toEqual([...files.keys()].sort());
});
