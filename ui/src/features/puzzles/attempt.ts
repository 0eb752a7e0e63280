/** What the puzzles of both games say and offer around the board. */

import type { AttemptView } from "../../ipc/bindings.ts";
import { askToConfirm } from "../../shared/app/messages.ts";
import type { Tool } from "../../shared/components/Tools.tsx";
import { formatDate } from "../../shared/i18n/format.ts";
import { text } from "../../shared/i18n/text.ts";

const signed = new Intl.NumberFormat("en", { signDisplay: "exceptZero" }).format;

/** What is being played for: the rating, the streak or the day. */
export function describeStake({ mode, day, result, playerRating, streak }: AttemptView): string {
  const words = text().puzzles;
  if (mode === "daily") return formatDate(day);
  if (mode === "streak")
    return result?.solved === false ? words.streakEnded(result.streak ?? 0) : words.inARow(streak);
  if (mode !== "rated") return "";
  const change = result?.ratingChange ?? null;
  return `${words.yourRating(playerRating)}${change === null ? "" : ` (${signed(change)})`}`;
}

/** The puzzle's own rating is a clue, so it takes the place of the details only once it is decided. */
export function subtitleOf(attempt: AttemptView, ...details: string[]): string {
  const { result, puzzleRating } = attempt;
  const rest = result && puzzleRating !== null ? [text().puzzles.puzzleRating(puzzleRating)] : details;
  return [describeStake(attempt), ...rest].filter(Boolean).join(" · ");
}

/** What is said of a solution, which after a miss counts for nothing. */
export function describeSolved({ result }: AttemptView): string {
  return result?.solved === false ? text().puzzles.solvedAfterMiss : text().puzzles.solved;
}

/** Asks before help is given, if it would cost anything. */
export async function confirmMiss({ atStake, mode }: AttemptView, action: string): Promise<boolean> {
  if (!atStake) return true;
  const { miss } = text().puzzles;
  const cost = mode === "rated" || mode === "streak" ? miss[mode] : "";
  return askToConfirm({ title: miss.title, detail: text().common.sentences(cost, miss.retry), yes: action });
}

interface Actions {
  again: () => void;
  solution: () => void;
  /** `false` if there is no other puzzle to go to. */
  next: (() => void) | false;
}

/** While a miss would count, the only way out of a puzzle is to give it up. */
export function attemptTools(
  attempt: AttemptView,
  isOver: boolean,
  { again, solution, next }: Actions,
): Tool[] {
  const words = text().puzzles;
  const { atStake, mode, result, retries } = attempt;
  const hasNext = !atStake && mode !== "daily" && (mode !== "retry" || retries > 0);
  const label = atStake ? words.giveUp : words.solution;
  return [
    { action: "restart", icon: "rotate-ccw", label: words.again, key: "R", use: !atStake && again },
    {
      action: "solution",
      icon: atStake ? "flag" : "eye",
      label,
      key: "S",
      use: async () => (await confirmMiss(attempt, label)) && solution(),
    },
    {
      action: "next",
      icon: "skip-forward",
      label: mode === "streak" && result?.solved === false ? words.newStreak : words.next,
      key: "N",
      use: hasNext && next,
      lit: isOver,
    },
  ];
}
