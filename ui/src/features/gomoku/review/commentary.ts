import type { GomokuPosition, ReviewStep } from "../../../ipc/bindings.ts";
import type { Mood } from "../../../shared/art/Sheep.tsx";
import { text } from "../../../shared/i18n/text.ts";
import type { Marks } from "../board/BoardImage.tsx";
import { describeOutcome } from "../players.tsx";

interface Commentary {
  speech: [Mood, string];
  marks: Marks;
}

/** What there is to say and to show about a position. After a blunder, that is the better move. */
export function commentary(position: GomokuPosition, analysed: Record<number, ReviewStep>): Commentary {
  const { review: words, colors } = text().gomoku;
  const { moves, toMove, outcome } = position;
  const found = analysed[moves.length];
  const [played, better] = [moves.at(-1), analysed[moves.length - 1]?.analysis.best];
  if (found?.blunder && played && better) {
    const marks = { blunder: true, advice: better, line: found.analysis.forcedWin?.line ?? [] };
    return { speech: ["worried", words.blunders[found.blunder](played, better)], marks };
  }
  const line = found?.analysis.forcedWin?.line ?? [];
  if (outcome) return { speech: ["delighted", describeOutcome(outcome)], marks: { line } };
  const best = found?.analysis.best;
  if (!best) return { speech: ["thinking", words.analysing], marks: {} };
  if (line.length === 0)
    return { speech: ["calm", words.best(colors[toMove], best)], marks: { advice: best } };
  const forced = words.forced(colors[toMove], Math.ceil(line.length / 2), best);
  return { speech: ["delighted", forced], marks: { advice: best, line } };
}
