/** What the sheep says in a Gomoku puzzle. */

import type { GomokuPuzzleView, Point, PuzzleAnswer, PuzzleRefutation } from "../../../ipc/bindings.ts";
import { text } from "../../../shared/i18n/text.ts";
import { otherColor } from "../../gomoku/players.tsx";
import { describeSolved } from "../attempt.ts";

export function describeTask({ goal, rule, player, winIn }: GomokuPuzzleView): string {
  const { colors, puzzles: wins } = text().gomoku;
  const words = text().puzzles.gomoku;
  if (goal === "defend") return words.defend(colors[player], colors[otherColor(player)]);
  if (winIn === 1) return words.makeFive(colors[player]);
  // The board crosses out forbidden points only on Black's turn, and White's win may rest on one.
  const fouls = rule === "renju" && player === "white" ? words.fouls : "";
  return text().common.sentences(wins.task(colors[player], winIn), fouls);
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
