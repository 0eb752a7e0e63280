import type { Language } from "../../ipc/bindings.ts";
import type { Dictionary } from "./en/index.ts";

/** Each is a script of its own, which is fetched only when it is asked for. */
export const DICTIONARIES: Record<Language, () => Promise<Dictionary>> = {
  en: async () => (await import("./en/index.ts")).en,
  es: async () => (await import("./es/index.ts")).es,
  zh: async () => (await import("./zh/index.ts")).zh,
  "zh-Hant": async () => (await import("./zh-Hant/index.ts")).zhHant,
  ja: async () => (await import("./ja/index.ts")).ja,
  ko: async () => (await import("./ko/index.ts")).ko,
};
