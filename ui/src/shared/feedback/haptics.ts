import { invoke } from "@tauri-apps/api/core";
import { settings } from "../backend/overview.ts";

/** Only the phone builds have the plugin. An iPad calls itself a Mac, and has no motor either. */
export const hasHaptics = /Android|iPhone/.test(navigator.userAgent);

export function vibrate(feel: "light" | "medium" | "success" | "warning" | "error"): void {
  if (!hasHaptics || !settings.value.haptics) return;
  const done =
    feel === "light" || feel === "medium"
      ? invoke("plugin:haptics|impact_feedback", { style: feel })
      : invoke("plugin:haptics|notification_feedback", { type: feel });
  done.catch(() => undefined);
}
