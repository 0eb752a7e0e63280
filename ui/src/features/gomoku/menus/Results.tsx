import { overview } from "../../../shared/backend/overview.ts";
import { Figures, Meter } from "../../../shared/components/Marks.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { OPPONENTS } from "../opponents.ts";
import { Portrait } from "../players.tsx";

const NO_GAMES = { won: 0, drawn: 0, lost: 0, unaided: 0 };

/** Gomoku's part of the statistics. */
export function GomokuResults() {
  const { title, statistics: words, opponents } = text().gomoku;
  const { results } = overview().gomoku;
  const rows = OPPONENTS.map((opponent) => {
    const tally = results[opponent] ?? NO_GAMES;
    return { opponent, ...tally, played: tally.won + tally.drawn + tally.lost };
  });
  const met = rows.filter(({ played }) => played > 0);
  const total = (of: "played" | "unaided") => rows.reduce((sum, row) => sum + row[of], 0);
  return (
    <section class="card stack gomoku-results">
      <h2>{title}</h2>
      <Figures
        figures={[
          [text().statistics.games, total("played")],
          [words.unaided, total("unaided")],
        ]}
      />
      {met.map(({ opponent, won, drawn, lost, played }) => (
        <div key={opponent} class="rate">
          <Portrait of={opponent} />
          <b>{opponents[opponent].name}</b>
          <small>{words.tally(won, drawn, lost)}</small>
          <Meter fraction={won / played} />
        </div>
      ))}
    </section>
  );
}
