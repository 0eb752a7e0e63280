/** What the player hears, feels and is told, in a game and in a puzzle alike. */

import type { GomokuPosition } from "../../../ipc/bindings.ts";
import { asCommandError } from "../../../shared/backend/call.ts";
import { vibrate } from "../../../shared/feedback/haptics.ts";
import { playSound } from "../../../shared/feedback/sound.ts";
import { describeError, text } from "../../../shared/i18n/text.ts";

/** The stones played since that step, described for a screen reader. */
export function describeMoves({ stones }: GomokuPosition, since: number): string {
  const { board, colors } = text().gomoku;
  const played = stones.filter(({ number }) => number !== null && number > since);
  return played.map(({ color, point }) => board.played(colors[color], point)).join(" ");
}

/** Plays the refusal sound and returns the error's message, unless the command was only stale. */
export function refuse(thrown: unknown): string | null {
  const error = asCommandError(thrown);
  if (["cancelled", "staleGame", "gameOver", "outOfTurn"].includes(error.code)) return null;
  playSound("refuse");
  vibrate("warning");
  return describeError(error);
}
