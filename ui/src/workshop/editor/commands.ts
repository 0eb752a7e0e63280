import type * as Rust from "../../bindings.ts";

type Nothing = Record<string, never>;

/** Each editor command's arguments and reply. */
export interface EditorCommands {
  editor_current: [Nothing, Rust.EditorView];
  editor_start: [{ from: Rust.EditorStart }, Rust.EditorView];
  editor_edit: [{ edit: Rust.Edit }, Rust.EditorView];
  editor_aim: [{ pen: Rust.Pen; at: Rust.SketchPoint }, Rust.Spot[]];
  editor_set_details: [{ details: Rust.LevelDetails }, Rust.EditorView];
  editor_measure: [Nothing, Rust.DraftMeasure];
  editor_stop_measuring: [Nothing, null];
  editor_save: [{ how: Rust.DraftSaving }, Rust.EditorView];
}
