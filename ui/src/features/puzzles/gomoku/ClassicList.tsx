import "../puzzles.css";
import type { PuzzleCard } from "../../../ipc/bindings.ts";
import { Icon } from "../../../shared/art/Icon.tsx";
import { overview } from "../../../shared/backend/overview.ts";
import { Page } from "../../../shared/components/Page.tsx";
import { PlayButton } from "../../../shared/components/PlayButton.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { NextSheep } from "../../fold/NextSheep.tsx";
import { openClassic } from "./session.ts";

export function classicNumber(id: string): number {
  return overview().gomoku.puzzles.findIndex((puzzle) => puzzle.id === id) + 1;
}

/** The first unsolved classic after the one given, wrapping to the start. */
export function nextClassic(after?: string): PuzzleCard | undefined {
  const { puzzles } = overview().gomoku;
  const from = after ? classicNumber(after) : 0;
  return [...puzzles.slice(from), ...puzzles.slice(0, from)].find(
    ({ id, solved }) => !solved && id !== after,
  );
}

export function ClassicList() {
  const words = text().gomoku.puzzles;
  const lengths = new Set(overview().gomoku.puzzles.map(({ winIn }) => winIn));
  const next = nextClassic();
  const start = next && (
    <PlayButton
      action="play"
      label={text().home.play}
      detail={`${words.numbered(classicNumber(next.id))} · ${words.winIn(next.winIn)}`}
      onClick={() => openClassic(next.id)}
    />
  );
  return (
    <Page name="gomoku-classics" title={text().puzzles.modes.classic} footer={start}>
      <NextSheep activity="puzzles" />
      {[...lengths].map((length) => (
        <Group key={length} length={length} />
      ))}
    </Page>
  );
}

function Group({ length }: { length: number }) {
  const words = text().gomoku.puzzles;
  const puzzles = overview().gomoku.puzzles.filter(({ winIn }) => winIn === length);
  return (
    <section class="card stack puzzle-group">
      <header>
        <h2>{words.winIn(length)}</h2>
        <small>{`${puzzles.filter(({ solved }) => solved).length} / ${puzzles.length}`}</small>
      </header>
      <div class="puzzle-grid">
        {puzzles.map(({ id, solved }) => (
          <button
            key={id}
            type="button"
            class="button"
            data-puzzle={id}
            data-solved={solved}
            onClick={() => openClassic(id)}
          >
            {classicNumber(id)}
            {solved && (
              <span class="beaten" role="img" aria-label={words.isSolved}>
                <Icon name="check" />
              </span>
            )}
          </button>
        ))}
      </div>
    </section>
  );
}
