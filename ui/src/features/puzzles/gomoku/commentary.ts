/** What the sheep says in a Gomoku puzzle. */

import type { GomokuPuzzleView, Point, PuzzleAnswer, PuzzleRefutation } from "../../../ipc/bindings.ts";
import { text } from "../../../shared/i18n/text.ts";
import { otherColor } from "../../gomoku/players.tsx";
import { describeSolved } from "../attempt.ts";

export function describeTask({ goal, player, winIn }: GomokuPuzzleView): string {
  const { colors, puzzles: wins } = text().gomoku;
  const words = text().puzzles.gomoku;
  if (goal === "defend") return words.defend(colors[player], colors[otherColor(player)]);
  return winIn === 1 ? words.makeFive(colors[player]) : wins.task(colors[player], winIn);
}

export function describeAnswer(view: GomokuPuzzleView, answer: PuzzleAnswer): string {
  const words = text().puzzles.gomoku;
  switch (answer.kind) {
    case "solved":
      return describeSolved(view.attempt);
    case "onTrack":
      return answer.shorter
        ? words.slower(answer.shorter.point, answer.shorter.winIn, answer.winIn)
        : text().gomoku.puzzles.onTrack(answer.winIn);
    case "wrong":
      return describeRefutation(answer.refutation, text().gomoku.colors[otherColor(view.player)]);
    default:
      return words.unproved;
  }
}

function describeRefutation(refutation: PuzzleRefutation, opponent: string): string {
  const words = text().puzzles.gomoku;
  const [reply = ""] = refutationLine(refutation);
  if (refutation.kind === "forcedWin") return words.forcedWin(opponent, reply, refutation.winIn);
  return refutation.kind === "forbidden"
    ? text().gomoku.board.forbidden
    : words[refutation.kind](opponent, reply);
}

/** The moves that follow a wrong one, the opponent's first. */
export function refutationLine(refutation: PuzzleRefutation): Point[] {
  if (refutation.kind === "forbidden") return [];
  return refutation.kind === "forcedWin" ? refutation.line : [refutation.point];
}
