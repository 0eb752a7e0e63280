import { signal } from "@preact/signals";
import { invoke } from "@tauri-apps/api/core";
import type * as Rust from "../../ipc/bindings.ts";
import type { Commands } from "../../ipc/commands.ts";
import { logError } from "./log.ts";

/** Why progress is not being saved, as of the last reply that said. */
export const unsaved = signal<Rust.Unsaved | null>(null);

export async function call<Name extends keyof Commands>(
  name: Name,
  args: Commands[Name]["args"],
): Promise<Commands[Name]["reply"]> {
  const reply = await invoke<Commands[Name]["reply"]>(name, args);
  if (typeof reply === "object" && reply !== null && "unsaved" in reply) {
    unsaved.value = reply.unsaved as Rust.Unsaved | null;
  }
  return reply;
}

/** What a rejected command threw. Anything without an error code counts as a failed task. */
export function asCommandError(thrown: unknown): Rust.CommandError {
  if (typeof thrown === "object" && thrown !== null && "code" in thrown) return thrown as Rust.CommandError;
  logError(thrown);
  return { code: "taskFailed" };
}
