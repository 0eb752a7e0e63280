/** What Google Play and the App Store call each of the app's languages. */
export const STORE_LOCALES = {
  en: { google: "en-US", apple: "en-US" },
  es: { google: "es-ES", apple: "es-ES" },
  ja: { google: "ja-JP", apple: "ja" },
  ko: { google: "ko-KR", apple: "ko" },
  zh: { google: "zh-CN", apple: "zh-Hans" },
  "zh-Hant": { google: "zh-TW", apple: "zh-Hant" },
};
