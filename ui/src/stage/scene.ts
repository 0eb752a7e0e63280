import type { Event as RulesEvent, TileId, View } from "../ipc/bindings.ts";

export interface Scene {
  view: View;
  events: RulesEvent[];
  /** The tile to point out: a hint, or in a review the next pick. */
  marked: TileId | null;
  /** A hint's picks, which are numbered. */
  steps?: readonly TileId[];
}
