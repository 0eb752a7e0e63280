import { computed } from "@preact/signals";
import { settings } from "../app/overview.ts";
import type { CommandError, Language, Name } from "../bindings.ts";
import { type Dictionary, en } from "./en.ts";
import { word } from "./wording.ts";
import { zh } from "./zh.ts";

const DICTIONARIES: Record<Language, Dictionary> = { en, zh };
const systemLanguage: Language = navigator.language.toLowerCase().startsWith("zh") ? "zh" : "en";

export const language = computed(() => settings.value.language ?? systemLanguage);
export const locale = computed(() => (language.value === "zh" ? "zh-Hans" : "en"));

/** The strings of the current language. A component that calls this follows a change of language. */
export function text(): Dictionary {
  return DICTIONARIES[language.value];
}

export function named(name: Name): string {
  return name[language.value];
}

export function describeError(error: CommandError): string {
  return word(text().errors, error);
}
