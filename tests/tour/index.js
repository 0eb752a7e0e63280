/**
 * The tour visits every screen and panel, for the layout checks, axe and the screenshots. It is made
 * of short walks that each begin with a launch:
 *
 * - `prepare(rust)` plays through the commands, and what it saves is there at the launch. It starts
 *   from the progress of someone who has played a while, or from nothing if `newcomer` is set.
 * - `walk(steps)` goes on from the home screen, with `page`, `rust` and the steps of `guide`.
 */

import { startBridge } from "../support/bridge.js";
import { guide } from "../support/guide.js";
import { removeFolder, scratchFolder } from "../support/project.js";
import { EDITOR } from "./editor.js";
import { FOLD } from "./fold.js";
import { GOMOKU } from "./gomoku.js";
import { MENUS, playForAWhile } from "./menus.js";
import { PUZZLES } from "./puzzles.js";
import { TILES } from "./tiles.js";
import { TRANSFER } from "./transfer.js";
import { WORKSHOP } from "./workshop.js";

export const WALKS = {
  ...MENUS,
  ...TILES,
  ...FOLD,
  ...EDITOR,
  ...GOMOKU,
  ...PUZZLES,
  ...WORKSHOP,
  ...TRANSFER,
};

/** Makes each walk's saves when they are first asked for, and keeps them until `remove`. */
export function tourSaves() {
  const folders = new Map();
  const make = async (prepare, original) => {
    if (!folders.has(prepare)) {
      const rust = startBridge(scratchFolder(original));
      await prepare(rust).finally(rust.stop);
      folders.set(prepare, rust.folder);
    }
    return folders.get(prepare);
  };
  return {
    async of(name) {
      const { newcomer, prepare } = WALKS[name];
      const progress = newcomer ? undefined : await make(playForAWhile);
      return prepare ? make(prepare, progress) : progress;
    },
    remove: () => [...folders.values()].forEach(removeFolder),
  };
}

/** Walks through an app just opened on the walk's saves, and calls `visit` with each stop's name. */
export function walk(name, { page, rust }, visit) {
  return WALKS[name].walk({ page, rust, ...guide(page, visit) });
}
