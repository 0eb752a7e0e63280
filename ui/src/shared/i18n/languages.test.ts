import { expect, test } from "vitest";
import { DICTIONARIES } from "./dictionaries.ts";
import { formatDate, formatNumber, locale } from "./format.ts";
import { preferredLanguage, regionalLocale } from "./languages.ts";

test.each([
  ["zh", "zh"],
  ["zh-CN", "zh"],
  ["zh-SG", "zh"],
  ["zh-Hans-HK", "zh"],
  ["zh-TW", "zh-Hant"],
  ["zh-hk", "zh-Hant"],
  ["zh-MO", "zh-Hant"],
  ["zh-Hant-CN", "zh-Hant"],
  ["es-419", "es"],
  ["ja-JP en", "ja"],
  ["en-GB ko", "en"],
  ["ca-ES es-ES en", "es"],
  ["kok-IN", "en"],
  ["C ko-KR", "ko"],
  ["", "en"],
])("a system that prefers “%s” gets %s", (preferences, language) => {
  expect(preferredLanguage(preferences.split(" "))).toBe(language);
});

test.each([
  ["en", "en-US", "12,345", "Jan 5"],
  ["en", "en-GB", "12,345", "5 Jan"],
  ["es", "es-MX", "12,345", "5 ene"],
  ["es", "en-US", "12.345", "5 ene"],
  ["ja", "ja-JP-u-ca-japanese-nu-hanidec", "12,345", "1月5日"],
  ["ko", "ko", "12,345", "1월 5일"],
])("%s on a system in %s writes %s and %s", (language, system, number, date) => {
  locale.value = regionalLocale(language, [system]);
  expect([formatNumber(12345), formatDate("2026-01-05")]).toEqual([number, date]);
});

test("Spanish nouns agree with their numbers", async () => {
  const { common } = await DICTIONARIES.es();
  expect([0, 1, 2].map(common.stars)).toEqual(["0 estrellas", "1 estrella", "2 estrellas"]);
});
