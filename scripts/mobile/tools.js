import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const RUSTUP = "Rust, installed with rustup so that it can add the phones' targets: https://rustup.rs";

/** What a program prints, or `null` if it is not there or fails. */
export function outputOf(program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout + stderr : null;
}

export function works(program, ...args) {
  return outputOf(program, ...args) !== null;
}

/** Runs Tauri's command line, and ends this program if that fails. */
export function tauri(...args) {
  const cli = ["node_modules/@tauri-apps/cli/tauri.js", ...args];
  const { status } = spawnSync(process.execPath, cli, { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
