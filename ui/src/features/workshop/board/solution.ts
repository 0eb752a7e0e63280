import { signal } from "@preact/signals";
import type { Frame, Solution } from "../../../ipc/bindings.ts";
import { askToConfirm } from "../../../shared/app/messages.ts";
import { goTo } from "../../../shared/app/navigation.ts";
import { call } from "../../../shared/backend/call.ts";
import { text } from "../../../shared/i18n/text.ts";
import { Playback } from "../../play/playback.ts";
import { board } from "./opened.ts";

/** One of the ways to win the open board. */
class SolutionPlayback extends Playback {
  readonly length;

  constructor(
    way: Solution,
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

export const solution = signal<SolutionPlayback | null>(null);
/** The deal for which the player last agreed to give up stars and a best score. */
let confirmedFor = "";

export async function watch(way: Solution, index: number): Promise<void> {
  const deal = JSON.stringify([board.value.picture, board.value.deal?.shown]);
  if (deal !== confirmedFor && !(await askToConfirm({ ...text().ask.help, harmless: true }))) return;
  confirmedFor = deal;
  solution.value = new SolutionPlayback(way, index, await call("workshop_frame", { way: index, step: 0 }));
  goTo("workshop-solution");
}
