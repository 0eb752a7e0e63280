import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { settings } from "../backend/overview.ts";
import { prepareSound, setSoundEnabled } from "../feedback/sound.ts";

function mediaQuery(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", (event) => {
    matches.value = event.matches;
  });
  return matches;
}

const systemIsDark = mediaQuery("(prefers-color-scheme: dark)");
export const systemHasHighContrast = mediaQuery("(prefers-contrast: more), (forced-colors: active)");
const systemReducesMotion = mediaQuery("(prefers-reduced-motion: reduce)");

export const theme = computed(() => settings.value.theme ?? (systemIsDark.value ? "dark" : "light"));
export const highContrast = computed(() => settings.value.highContrast ?? systemHasHighContrast.value);
export const reducedMotion = computed(() => settings.value.reduceMotion || systemReducesMotion.value);

/** Keeps the page's theme, contrast, motion and sound in step with the settings and the system. */
export function applySettings(): void {
  const root = document.documentElement;
  effect(() => {
    root.dataset.theme = theme.value;
    root.dataset.contrast = highContrast.value ? "high" : "normal";
    root.dataset.motion = reducedMotion.value ? "reduced" : "full";
  });
  effect(() => setSoundEnabled(settings.value.sound));
  // Opening the audio device blocks for a moment, so it waits until the first screen is up.
  effect(() => {
    if (settings.value.sound) setTimeout(prepareSound, 300);
  });
}
