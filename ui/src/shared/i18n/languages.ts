import type { Language } from "../../ipc/bindings.ts";
import { type Dictionary, en } from "./en/index.ts";
import { zh } from "./zh/index.ts";

/** To add a language, copy the `en` folder, translate it, and list it here and in Rust's `Language`. */
export const LANGUAGES: Record<Language, Dictionary> = { en, zh };

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];
