/** Stands in for the Android side of Tauri: its Back button, motor, clipboard and cut-outs. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./project.js";

export const ANDROID = { userAgent: "Mozilla/5.0 (Linux; Android 15; wv) AppleWebKit/537.36 Mobile" };

/** Runs in the page. */
export function connectToAndroid() {
  const tauri = window.__TAURI_INTERNALS__;
  const { invoke } = tauri;
  const plugins = {
    "plugin:haptics|impact_feedback": ({ style }) => window.android.felt.push(style),
    "plugin:haptics|notification_feedback": ({ type }) => window.android.felt.push(type),
    "plugin:clipboard-manager|read_text": () => Promise.reject("the clip is not plain text"),
  };
  tauri.invoke = async (command, args) =>
    command in plugins ? plugins[command](args) : invoke(command, args);
  window.android = { felt: [] };
}

const ACTIVITY = join(root, "packaging/android/app/src/main/java/games/sheepfold/puzzles/MainActivity.kt");

/** Runs the activity's own script for Back, and tells whether the app would be left. */
export function backLeaves(page) {
  return page.evaluate(readFileSync(ACTIVITY, "utf8").match(/evaluateJavascript\("(.*)"\)/)[1]);
}

export async function pressBack(page) {
  if (await backLeaves(page)) throw new Error("Back left the app");
}

/** Each page's session, since an override lasts as long as the session that made it. */
const sessions = new WeakMap();

export async function setSafeArea(page, insets) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send("Emulation.setSafeAreaInsetsOverride", { insets });
}
