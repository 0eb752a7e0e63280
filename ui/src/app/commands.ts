import { signal } from "@preact/signals";
import { invoke } from "@tauri-apps/api/core";
import type * as Rust from "../bindings.ts";
import type { GomokuCommands } from "../gomoku/commands.ts";
import type { TransferCommands } from "../transfer/commands.ts";
import type { WorkshopCommands } from "../workshop/commands.ts";
import type { EditorCommands } from "../workshop/editor/commands.ts";
import { logError } from "./log.ts";

/** Names the game that a command is meant for, so that a late one cannot land on the next deal. */
type InGame = { game: Rust.GameId };
type Nothing = Record<string, never>;

/** Each command's arguments and reply. */
interface Commands extends EditorCommands, GomokuCommands, TransferCommands, WorkshopCommands {
  log_path: [Nothing, string | null];
  save_log: [Nothing, boolean];
  get_overview: [Nothing, Rust.Overview];
  get_picture: [{ of: Rust.Pictured }, Rust.Picture];
  set_settings: [{ settings: Rust.Settings }, unknown];
  new_game: [{ source: Rust.Source }, Rust.Turn];
  cancel_deal: [Nothing, null];
  current_game: [Nothing, Rust.Turn | null];
  resume_game: [{ mode: Rust.Mode }, Rust.Turn];
  restart_game: [InGame, Rust.Turn];
  leave_game: [InGame, unknown];
  set_clock: [{ running: boolean }, null];
  pick: [InGame & { id: Rust.TileId }, Rust.Turn];
  undo: [InGame, Rust.Turn];
  shuffle: [InGame, Rust.Turn];
  move_out: [InGame, Rust.Turn];
  more_slots: [InGame, Rust.Turn];
  hint: [InGame, Rust.HintedTurn];
  check_lost: [InGame, boolean];
  share_code: [InGame, string];
  review_game: [InGame, Rust.Review];
  review_played: [InGame & { step: number }, Rust.Frame];
  review_winning: [InGame & { step: number }, Rust.Frame];
  take_over: [InGame & { moves: number }, Rust.Turn];
}

/** Why progress is not being saved, as of the last reply that said. */
export const unsaved = signal<Rust.Unsaved | null>(null);

export async function call<Name extends keyof Commands>(
  name: Name,
  args: Commands[Name][0],
): Promise<Commands[Name][1]> {
  const reply = await invoke<Commands[Name][1]>(name, args);
  if (typeof reply === "object" && reply !== null && "unsaved" in reply) {
    unsaved.value = reply.unsaved as Rust.Unsaved | null;
  }
  return reply;
}

/** What a rejected command threw. Anything that Rust did not word as a code is a failed task. */
export function asCommandError(thrown: unknown): Rust.CommandError {
  if (typeof thrown === "object" && thrown !== null && "code" in thrown) return thrown as Rust.CommandError;
  logError(thrown);
  return { code: "taskFailed" };
}
