import { onBackButtonPress } from "@tauri-apps/api/app";
import type { PluginListener } from "@tauri-apps/api/core";
import { logError } from "../backend/log.ts";

const isAndroid = navigator.userAgent.includes("Android");

let listening: Promise<PluginListener | undefined> = Promise.resolve(undefined);

/**
 * Sends Android's Back to `handler`, or with `null` to the system, which then leaves the app. The
 * web view's history cannot serve for this: Back skips the entries that were made without a tap.
 */
export async function setAndroidBackHandler(handler: (() => void) | null): Promise<void> {
  if (!isAndroid) return;
  const swap = async (listener?: PluginListener) => {
    await listener?.unregister();
    return handler ? onBackButtonPress(handler) : undefined;
  };
  listening = listening.then(swap).catch((thrown) => void logError(thrown));
  await listening;
}
