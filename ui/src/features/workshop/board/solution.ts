import { signal } from "@preact/signals";
import type { Frame, Way } from "../../../ipc/bindings.ts";
import { askToConfirm } from "../../../shared/app/messages.ts";
import { goTo } from "../../../shared/app/navigation.ts";
import { call } from "../../../shared/backend/call.ts";
import { text } from "../../../shared/i18n/text.ts";
import { Playback } from "../../play/playback.ts";
import { board, hasAllFaces, openCount } from "./opened.ts";

/** One of the ways to win the open board. */
class Solution extends Playback {
  readonly length;

  constructor(
    way: Way,
    private readonly index: number,
    { view, next }: Frame,
  ) {
    super({ view, events: [], marked: next });
    this.length = signal(way.moves);
  }

  protected frame(step: number) {
    return call("workshop_frame", { way: this.index, step });
  }
}

export const solution = signal<Solution | null>(null);
/** The `openCount` at which the player last agreed to give up a best score. */
let confirmedAtOpenCount = 0;

export async function watch(way: Way, index: number): Promise<void> {
  const costsScores =
    board.value.kept !== null && hasAllFaces(board.value) && confirmedAtOpenCount !== openCount.value;
  if (costsScores && !(await askToConfirm({ ...text().ask.help, harmless: true }))) return;
  if (costsScores) confirmedAtOpenCount = openCount.value;
  solution.value = new Solution(way, index, await call("workshop_frame", { way: index, step: 0 }));
  goTo("workshop-solution");
}
