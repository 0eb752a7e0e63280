import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");
export const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const config = JSON.parse(readFileSync(join(root, "src-tauri/tauri.conf.json"), "utf8"));

/** A program that cargo has built, in the profile named by `SHEEPFOLD_PROFILE`. */
export function built(name) {
  return join(target, process.env.SHEEPFOLD_PROFILE ?? "debug", name);
}

/** A new folder, which is empty or a copy of `original`. */
export function scratchFolder(original) {
  const folder = mkdtempSync(join(tmpdir(), "sheepfold-"));
  if (original) cpSync(original, folder, { recursive: true });
  return folder;
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** The game last played, as saved. Tests take its solution from here, since no command gives it. */
export function savedGame(dataFolder) {
  return JSON.parse(readFileSync(join(dataFolder, "progress.json"), "utf8")).table.games[0].game;
}

/** Polls until `look` gives something truthy, and returns that. It backs off, to leave the cores to the app. */
export async function until(what, look, timeoutMs = 60_000) {
  const deadline = Date.now() + timeoutMs;
  for (let pauseMs = 10; Date.now() < deadline; pauseMs = Math.min(pauseMs * 1.5, 100)) {
    const seen = await look();
    if (seen) return seen;
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
  throw new Error(`timed out waiting for ${what}`);
}
