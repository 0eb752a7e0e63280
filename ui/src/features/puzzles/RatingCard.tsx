import "./puzzles.css";
import type { GameKind } from "../../ipc/bindings.ts";
import { overview } from "../../shared/backend/overview.ts";
import { Figures } from "../../shared/components/Marks.tsx";
import { text } from "../../shared/i18n/text.ts";

/** The graph's top and bottom are multiples of this. */
const AXIS_STEP = 100;

export function gameName(game: GameKind): string {
  return game === "tiles" ? text().statistics.tileGame : text().gomoku.title;
}

/** One game's puzzle rating, with its graph. */
export function RatingCard({ game }: { game: GameKind }) {
  const { puzzles: words, daily } = text();
  const { rating, history, solved, bestStreak } = overview().puzzles[game];
  return (
    <section class="card stack" data-rating={game}>
      <h2>{words.ofGame[game]}</h2>
      <Figures
        figures={[
          [words.rating, rating],
          [words.solvedCount, solved],
          [daily.bestStreak, bestStreak],
        ]}
      />
      {history.length > 1 && <RatingGraph history={history} />}
      <small>{words.aboutRating}</small>
    </section>
  );
}

function RatingGraph({ history }: { history: number[] }) {
  const bottom = Math.floor(Math.min(...history) / AXIS_STEP) * AXIS_STEP;
  const top = Math.floor(Math.max(...history) / AXIS_STEP + 1) * AXIS_STEP;
  const puzzles = history.length - 1;
  const points = history.map(
    (rating, at) => `${(at / puzzles) * 100} ${((top - rating) / (top - bottom)) * 100}`,
  );
  return (
    <div
      class="rating-graph"
      role="img"
      aria-label={text().puzzles.graph(puzzles, history[0] ?? 0, history.at(-1) ?? 0)}
    >
      <div>
        <small>{top}</small>
        <small>{bottom}</small>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d={`M0 100L${points.join("L")}V100z`} />
        <path class="line" d={`M${points.join("L")}`} />
        <path class="latest" d={`M${points.at(-1)}h.01`} />
      </svg>
    </div>
  );
}
