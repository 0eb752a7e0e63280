/** The language on screen, which changes only once the next one's words and fonts have loaded. */

import { batch, signal } from "@preact/signals";
import type { Language } from "../../ipc/bindings.ts";
import { logError } from "../backend/log.ts";
import { DICTIONARIES } from "./dictionaries.ts";
import type { Dictionary } from "./en/index.ts";
import { locale } from "./format.ts";
import { preferredLanguage, regionalLocale } from "./languages.ts";

const shown = signal<{ language: Language; dictionary: Dictionary } | null>(null);
let wanted: Language | undefined;

export function currentLanguage(): NonNullable<typeof shown.value> {
  if (!shown.value) throw new Error("no language is loaded yet");
  return shown.value;
}

/** `null` is the system's language. Of calls that overlap, the last one holds. */
export async function showLanguage(choice: Language | null): Promise<void> {
  const language = choice ?? preferredLanguage(navigator.languages);
  wanted = language;
  const [dictionary] = await Promise.all([DICTIONARIES[language](), loadFonts(language).catch(logError)]);
  if (language !== wanted) return;
  batch(() => {
    locale.value = regionalLocale(language, navigator.languages);
    if (language !== shown.value?.language) shown.value = { language, dictionary };
  });
}

/** A family that `fonts.css` lacks is passed over. */
function loadFonts(language: Language): Promise<unknown> {
  return document.fonts.load(
    `1em "Sheepfold Latin", "Sheepfold ${language}", "Sheepfold ${language} Titles"`,
  );
}
