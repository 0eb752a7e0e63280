/** A long pseudo-language, which tests serve in place of English. It is no part of the app. */

export const PSEUDO_LOCALE = "en-XA";

/** Also runs in the page. A dictionary whose words are accented, and about two fifths longer. */
export function pseudoTranslate(entry) {
  const ACCENTED = { a: "á", e: "é", i: "í", o: "ó", u: "ú", A: "Å", E: "É", I: "Í", O: "Ö", U: "Ü" };
  const lengthen = (word) => {
    // One string may be handed to another, and grows only once. Points such as `E5` are not words.
    if (!/^[a-z]{2,}$/i.test(word) || !/[aeiou]/i.test(word)) return word;
    const longer = word + word.toLowerCase().slice(-Math.round(word.length * 0.47));
    return longer.replace(/[aeiou]/gi, (vowel) => ACCENTED[vowel]);
  };
  if (typeof entry === "string") return entry.replace(/\p{L}+/gu, lengthen);
  if (typeof entry === "function") return (...values) => pseudoTranslate(entry(...values));
  if (Array.isArray(entry)) return entry.map(pseudoTranslate);
  if (typeof entry !== "object" || entry === null) return entry;
  return Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, pseudoTranslate(value)]));
}

export function servePseudoLanguage(page) {
  return page.route(/\/assets\/en-[\w-]+\.js$/, (route) =>
    route.fulfill({
      contentType: "text/javascript",
      // The app's name is a picture's lettering, and each real one is checked under `tests/sweep`.
      body: `import { en as english } from "${route.request().url()}?plain";
        ${pseudoTranslate}
        export const en = { ...pseudoTranslate(english), appName: english.appName };`,
    }),
  );
}
