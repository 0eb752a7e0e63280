/** What the sheep says in a tile puzzle. */

import type { FaceSet, Failure, TilePuzzleView } from "../../../ipc/bindings.ts";
import { faceName, text } from "../../../shared/i18n/text.ts";
import { describeLoss } from "../../play/reactions.ts";
import { describeSolved } from "../attempt.ts";

/** A twist is explained, since a puzzle may bring it before the campaign has. */
export function describeTask({ view: { twists } }: TilePuzzleView): string {
  return twists[0] ? text().lessons[twists[0]] : text().puzzles.tiles.task;
}

/** Empty while a board is simply being cleared. */
export function describeState({ attempt, view, status, goal }: TilePuzzleView): string {
  const words = text().puzzles.tiles;
  if (status === "won") return describeSolved(attempt);
  if (status === "lost") return view.status === "lost" ? describeLoss(view) : words.outOfPicks;
  return goal ? words.goal(goal.triples, goal.picks) : "";
}

export function describeFailure(failure: Failure, faces: FaceSet): string {
  const { common, puzzles } = text();
  return common.sentences(puzzles.tiles.lostAt(failure.pick + 1), describeReason(failure, faces));
}

function describeReason({ reason, kind }: Failure, faces: FaceSet): string {
  const words = text().puzzles.tiles.reasons;
  switch (reason.type) {
    case "wrongThree":
    case "buried":
      return words[reason.type](faceName(faces, kind));
    case "tempted":
      return words.tempted(faceName(faces, reason.kind), reason.stranded);
    case "roped":
      return words.roped(faceName(faces, reason.kind));
    case "held":
      return reason.twist === "ice" || reason.twist === "vine" ? words[reason.twist] : words.lock;
    default:
      return words[reason.type];
  }
}
