import type { GomokuPosition, ReviewStep } from "../../../ipc/bindings.ts";
import type { Mood } from "../../../shared/art/Sheep.tsx";
import { text } from "../../../shared/i18n/text.ts";
import type { Marks } from "../board/BoardImage.tsx";
import { describeOutcome, otherColor } from "../players.tsx";

interface Commentary {
  speech: [Mood, string];
  marks: Marks;
}

/** What there is to say and to show about a position. A pass or an edit leaves no mark, so it is told. */
export function commentary(position: GomokuPosition, analysed: Record<number, ReviewStep>): Commentary {
  const { review: words, colors } = text().gomoku;
  const { speech, marks } = verdict(position, analysed);
  const news = { play: "", pass: words.passed(colors[otherColor(position.toMove)]), edit: words.edited };
  const told = position.lastAction && !marks.blunder ? news[position.lastAction] : "";
  return { speech: [speech[0], `${told} ${speech[1]}`.trim()], marks };
}

/** The engine's view. After a blunder, it is the better move. */
function verdict(position: GomokuPosition, analysed: Record<number, ReviewStep>): Commentary {
  const { review: words, colors } = text().gomoku;
  const { moves, step, lastAction, toMove, outcome } = position;
  const found = analysed[step];
  const played = lastAction === "pass" ? words.aPass : moves.at(-1);
  const better = analysed[step - 1]?.analysis.best;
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
