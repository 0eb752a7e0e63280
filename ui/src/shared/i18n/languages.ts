import type { Language } from "../../ipc/bindings.ts";

/** Each language's name in its own words, and its BCP 47 tag. */
export const LANGUAGES: Record<Language, { name: string; tag: string }> = {
  en: { name: "English", tag: "en" },
  es: { name: "Español", tag: "es" },
  zh: { name: "简体中文", tag: "zh-Hans" },
  "zh-Hant": { name: "繁體中文", tag: "zh-Hant" },
  ja: { name: "日本語", tag: "ja" },
  ko: { name: "한국어", tag: "ko" },
};

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** The first of the system's preferences that the app speaks, or else English. */
export function preferredLanguage(preferences: readonly string[]): Language {
  return parse(preferences).map(languageOf).find(Boolean) ?? "en";
}

/** The language as it is written in the player's region: 12.345 in Spain is 12,345 in Mexico. */
export function regionalLocale(language: Language, preferences: readonly string[]): string {
  const region = parse(preferences).find((locale) => languageOf(locale) === language)?.region;
  return new Intl.Locale(LANGUAGES[language].tag, { region }).baseName;
}

/** A region implies a script, so `zh-TW` is Traditional. */
function languageOf(locale: Intl.Locale): Language | undefined {
  const { language, script } = locale.maximize();
  return LANGUAGE_CODES.find((code) => [language, `${language}-${script}`].includes(LANGUAGES[code].tag));
}

/** Leaves out what is no tag, such as the C locale's name. */
function parse(tags: readonly string[]): Intl.Locale[] {
  return tags.flatMap((tag) => {
    try {
      return new Intl.Locale(tag);
    } catch {
      return [];
    }
  });
}
