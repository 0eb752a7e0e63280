import { invoke } from "@tauri-apps/api/core";

/** Writes an error from the UI to the log file. */
export function logError(thrown: unknown): void {
  console.error(thrown);
  send(thrown);
}

export function logUncaughtErrors(): void {
  addEventListener("error", ({ error, message }) => send(error ?? message));
  addEventListener("unhandledrejection", ({ reason }) => send(reason));
}

function send(thrown: unknown): void {
  // A rejected command is an object, and Rust has logged it already.
  if (typeof thrown === "object" && !(thrown instanceof Error)) return;
  const stack = thrown instanceof Error ? thrown.stack?.replace(String(thrown), "") : "";
  invoke("log_page_error", { message: `${thrown} ${stack ?? ""}` }).catch(() => undefined);
}
