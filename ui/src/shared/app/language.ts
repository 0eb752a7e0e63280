import { computed, effect } from "@preact/signals";
import { invoke } from "@tauri-apps/api/core";
import { logError } from "../backend/log.ts";
import { settings } from "../backend/overview.ts";
import { currentLanguage, showLanguage } from "../i18n/current.ts";
import { LANGUAGES } from "../i18n/languages.ts";

const choice = computed(() => settings.value.language);

/** Resolves once there is a language to show, and then keeps it in step with the settings and the system. */
export async function applyLanguage(): Promise<void> {
  await showLanguage(choice.value);
  const follow = () => void showLanguage(choice.value).catch(logError);
  effect(follow);
  addEventListener("languagechange", follow);
  effect(markPage);
}

/** The page's `lang` picks its fonts, and a screen reader's voice. */
export function markPage(): void {
  const { language, dictionary } = currentLanguage();
  document.documentElement.lang = LANGUAGES[language].tag;
  document.title = dictionary.appName;
  // The window does not follow the page's title, and a phone has none to set.
  invoke("plugin:window|set_title", { value: dictionary.appName }).catch(() => undefined);
}
