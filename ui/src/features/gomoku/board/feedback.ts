/** What the player hears, feels and is told, in a game and in a puzzle alike. */

import type { GomokuPosition } from "../../../ipc/bindings.ts";
import { asCommandError } from "../../../shared/backend/call.ts";
import { vibrate } from "../../../shared/feedback/haptics.ts";
import { playSound } from "../../../shared/feedback/sound.ts";
import { describeError, text } from "../../../shared/i18n/text.ts";
import { colorOfMove } from "./points.ts";

/** The moves from this one on, described for a screen reader. */
export function describeMoves({ moves }: GomokuPosition, from: number): string {
  const { board, colors } = text().gomoku;
  const told = moves.map((point, index) => board.played(colors[colorOfMove(index)], point));
  return told.slice(Math.max(from, 0)).join(" ");
}

/** Plays the refusal sound and returns the error's message, unless the command was only stale. */
export function refuse(thrown: unknown): string | null {
  const error = asCommandError(thrown);
  if (["cancelled", "staleGame", "gameOver", "outOfTurn"].includes(error.code)) return null;
  playSound("refuse");
  vibrate("warning");
  return describeError(error);
}
