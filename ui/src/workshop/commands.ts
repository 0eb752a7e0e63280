import type * as Rust from "../bindings.ts";

type Nothing = Record<string, never>;
type Level = { id: Rust.LevelId };

/** Each workshop command's arguments and reply. */
export interface WorkshopCommands {
  workshop_read_text: [{ text: string }, Rust.MapCard[]];
  workshop_open_file: [Nothing, Rust.MapCard[] | null];
  workshop_open_dropped: [Nothing, Rust.MapCard[]];
  workshop_show: [{ board: Rust.BoardChoice }, Rust.BoardView];
  workshop_deal: [{ difficulty: Rust.Difficulty }, Rust.BoardView];
  workshop_restore: [Nothing, Rust.BoardView];
  workshop_judge: [{ ms: number }, Rust.BoardView];
  workshop_find_tools: [{ ms: number }, Rust.BoardView];
  workshop_cancel: [Nothing, null];
  workshop_frame: [{ way: number; step: number }, Rust.Frame];
  workshop_keep: [{ name: string }, Rust.BoardView];
  workshop_share_code: [{ of: Rust.Piece }, string];
  workshop_save_file: [{ of: Rust.Piece }, boolean];
  list_levels: [Nothing, Rust.Listing];
  rename_level: [Level & { name: string }, null];
  duplicate_level: [Level & { name: string }, Rust.LevelId];
  delete_level: [Level, null];
  undelete_level: [Level, null];
}
