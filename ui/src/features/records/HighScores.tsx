import type { ScoreTable } from "../../ipc/bindings.ts";
import { Sheep } from "../../shared/art/Sheep.tsx";
import { overview } from "../../shared/backend/overview.ts";
import { DIFFICULTIES } from "../../shared/components/Marks.tsx";
import { formatDate, formatNumber, formatTime } from "../../shared/i18n/format.ts";
import { boardName, text } from "../../shared/i18n/text.ts";
import { campaignLevels } from "../modes/progress.ts";

/** Every board that can have high scores, as its key and its title. */
function boards(): (readonly [string, string])[] {
  const { records, modes, difficulty, titles } = text();
  return [
    ["hanzi-run", records.hanziRun],
    ["daily", modes.daily],
    ...overview().catalogue.classics.map(({ id }) => [id, boardName(id)] as const),
    ...DIFFICULTIES.map((band) => [`free-${band}`, `${modes.free} · ${difficulty[band]}`] as const),
    ...campaignLevels().map(({ id }, at) => [id, titles.numbered(at + 1, boardName(id))] as const),
  ];
}

export function HighScores() {
  const { scores } = overview();
  if (Object.keys(scores).length === 0) return <EmptyState words={text().records.noScores} />;
  return (
    <div class="score-boards">
      {boards().map(([key, title]) => {
        const table = scores[key];
        return table && <Scores key={key} title={title} table={table} />;
      })}
    </div>
  );
}

function EmptyState({ words }: { words: string }) {
  return (
    <div class="card empty-state">
      <Sheep mood="asleep" />
      <p>{words}</p>
    </div>
  );
}

export function Scores({ title, table }: { title: string; table: ScoreTable }) {
  return (
    <section class="card stack scores">
      <header>
        <h2>{title}</h2>
        {table.bestTimeMs !== null && <small>{text().records.fastest(formatTime(table.bestTimeMs))}</small>}
      </header>
      <ol>
        {table.top.map(({ score, timeMs, date, daily }, at) => (
          <li key={at}>
            <span class="place">{at + 1}</span>
            <b>{formatNumber(score)}</b>
            <span>{formatTime(timeMs)}</span>
            <small>{daily ? text().titles.main(formatDate(daily)) : formatDate(date)}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
