import type { Tally } from "../../ipc/bindings.ts";
import { overview } from "../../shared/backend/overview.ts";
import { DIFFICULTIES, DifficultyTag, Figures, Meter } from "../../shared/components/Marks.tsx";
import { formatDate, formatNumber, formatTime, shiftDate } from "../../shared/i18n/format.ts";
import { text } from "../../shared/i18n/text.ts";
import { GomokuResults } from "../gomoku/menus/Results.tsx";
import { RatingCard } from "../puzzles/RatingCard.tsx";

const DAYS_CHARTED = 14;
const NO_GAMES: Tally = { played: 0, won: 0, bestTimeMs: null };

function percent(won: number, played: number): string {
  return played > 0 ? `${Math.round((won / played) * 100)}%` : "–";
}

export function Statistics() {
  const words = text().statistics;
  const { statistics, daily } = overview();
  const bands = DIFFICULTIES.map((band) => ({ band, ...(statistics.byDifficulty[band] ?? NO_GAMES) }));
  const total = (of: "played" | "won") => bands.reduce((sum, tally) => sum + tally[of], 0);
  return (
    <>
      <section class="card stack totals">
        <h2>{words.tileGame}</h2>
        <Figures
          figures={[
            [words.games, formatNumber(total("played"))],
            [words.winRate, percent(total("won"), total("played"))],
            [words.winStreak, statistics.winStreak],
            [words.bestWinStreak, statistics.bestWinStreak],
            [words.dailyStreak, daily.streak],
            [words.tilesCleared, formatNumber(statistics.tilesCleared)],
            [words.timePlayed, formatTime(statistics.secondsPlayed * 1000)],
          ]}
        />
      </section>
      <section class="card stack">
        <h2>{words.byDifficulty}</h2>
        {bands.map(({ band, played, won, bestTimeMs }) => (
          <div key={band} class={`rate ${band}`}>
            <DifficultyTag difficulty={band} />
            <small>
              {words.wonOf(won, played)}
              {bestTimeMs !== null && ` · ${text().records.fastest(formatTime(bestTimeMs))}`}
            </small>
            <b>{percent(won, played)}</b>
            <Meter fraction={won / Math.max(played, 1)} />
          </div>
        ))}
      </section>
      <RecentDays />
      <GomokuResults />
      <RatingCard game="tiles" />
      <RatingCard game="gomoku" />
    </>
  );
}

function RecentDays() {
  const words = text().statistics;
  const { statistics, today } = overview();
  const days = Array.from({ length: DAYS_CHARTED }, (_, at) => {
    const date = shiftDate(today, { days: at + 1 - DAYS_CHARTED });
    return { date, ...(statistics.byDay[date] ?? NO_GAMES) };
  });
  const most = Math.max(4, ...days.map((day) => day.played));
  const height = (games: number) => ({ height: `${(games / most) * 96}px` });
  return (
    <section class="card stack">
      <h2>{words.recent(DAYS_CHARTED)}</h2>
      <div class="day-chart">
        {days.map(({ date, played, won }) => (
          <div key={date} role="img" aria-label={`${formatDate(date)} ${words.wonOf(won, played)}`}>
            {played > 0 && played}
            <span class="lost" style={height(played - won)} />
            <span class="won" style={height(won)} />
          </div>
        ))}
      </div>
      <div class="chart-key">
        <small>{formatDate(days[0]?.date ?? today)}</small>
        <small>
          <i class="won" /> {words.won} <i class="lost" /> {words.lost}
        </small>
        <small>{formatDate(today)}</small>
      </div>
    </section>
  );
}
