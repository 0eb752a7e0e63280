import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Color, RecordCard, RecordPage } from "../../../ipc/bindings.ts";
import { showError, toast } from "../../../shared/app/messages.ts";
import { call } from "../../../shared/backend/call.ts";
import { overview } from "../../../shared/backend/overview.ts";
import { Button, IconButton } from "../../../shared/components/Button.tsx";
import { Page } from "../../../shared/components/Page.tsx";
import { PasteForm } from "../../../shared/components/PasteForm.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { OPPONENTS } from "../opponents.ts";
import { COLORS, playerName, Stone, winnerOf } from "../players.tsx";
import { review, reviewPlayed } from "../review/session.ts";

/** Kept outside the screen, so that the list is still there after a review. */
const gameList = signal<RecordPage | null>(null);
const listsMyGames = signal(false);

export function Library() {
  const words = text().gomoku.library;
  // Playing on from a game adds that game to the list.
  useEffect(() => {
    call("gomoku_list_games", { page: gameList.value?.page ?? 0 }).then((listed) => {
      gameList.value = listed.total > 0 ? listed : null;
    }, showError);
  }, []);
  const show = async (opened: RecordPage | null) => {
    gameList.value = opened ?? gameList.value;
    if (opened) listsMyGames.value = false;
    // The notes are on this screen, so a file that has some stays here.
    if (opened?.total === 1 && opened.notes.length === 0) await review({ opened: 0 });
  };
  return (
    <Page name="gomoku-library" title={words.title}>
      <section class="card stack">
        <p>{words.about}</p>
        <PasteForm
          label={words.record}
          prompt={words.prompt}
          submit={{ icon: "history", action: "read", label: text().review.title }}
          onSubmit={(record) => call("gomoku_read_text", { text: record }).then(show)}
          onOpenFile={() => call("gomoku_open_file", {}).then(show)}
        />
      </section>
      <Button icon="history" action="my-games" onClick={() => showMyGames().catch(showError)}>
        {words.myGames}
      </Button>
      {gameList.value && <GameList {...gameList.value} />}
      <LastGame />
    </Page>
  );
}

async function showMyGames(): Promise<void> {
  const { library, you, opponents } = text().gomoku;
  const names = { you, opponents: Object.fromEntries(OPPONENTS.map((id) => [id, opponents[id].name])) };
  const opened = await call("gomoku_open_finished", { names });
  gameList.value = opened.total > 0 ? opened : null;
  listsMyGames.value = true;
  if (opened.missing > 0) toast.value = { words: library.missing(opened.missing) };
  else if (opened.total === 0) toast.value = { words: library.noGames };
}

function LastGame() {
  const { game } = overview().gomoku;
  if (!game?.position.outcome) return null;
  const { setup, position } = game;
  return (
    <section class="card stack">
      <h2>{text().gomoku.library.lastGame}</h2>
      <GameButton
        name={(color) => playerName(color, setup)}
        card={{ rule: setup.rule, moves: position.moves.length, outcome: position.outcome }}
        onClick={() => reviewPlayed(setup)}
      />
    </section>
  );
}

function GameList({ page, pages, total, games, notes }: RecordPage) {
  const { library: words, colors } = text().gomoku;
  const turnTo = (to: number) => () =>
    call("gomoku_list_games", { page: (to + pages) % pages }).then((turned) => {
      gameList.value = turned;
    }, showError);
  return (
    <section class="card stack shelf">
      <header>
        <h2 aria-live="polite">
          {(listsMyGames.value ? words.gamesOfMine : words.games)(total)}{" "}
          {pages > 1 && <small>{`${page + 1} / ${pages}`}</small>}
        </h2>
        {pages > 1 && (
          <>
            <IconButton
              icon="chevron-left"
              action="previous"
              label={words.previous}
              onClick={turnTo(page - 1)}
            />
            <IconButton icon="chevron-right" action="next" label={words.next} onClick={turnTo(page + 1)} />
          </>
        )}
      </header>
      {notes.length > 0 && (
        <ul class="record-notes" aria-live="polite">
          {notes.map(words.describeNote).map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {games.map((card) => (
        <GameButton
          key={card.index}
          name={(color) => card[color] ?? colors[color]}
          card={card}
          onClick={() => review({ opened: card.index })}
        />
      ))}
    </section>
  );
}

interface GameProps {
  name: (color: Color) => string;
  card: Pick<RecordCard, "rule" | "moves" | "outcome"> & Partial<Pick<RecordCard, "players" | "lines">>;
  onClick: () => void;
}

function GameButton({ name, card: { rule, moves, outcome, players = [], lines = 1 }, onClick }: GameProps) {
  const words = text().gomoku;
  const winner = outcome && winnerOf(outcome);
  const undecided = outcome ? words.result.draw : words.outcomes.unfinished;
  const ending = winner ? words.result.wins(words.colors[winner]) : undecided;
  const facts = [words.rules[rule].name, words.moves(moves), lines > 1 ? words.library.lines(lines) : ending];
  return (
    <button type="button" class="button record" data-action="record" onClick={onClick}>
      {players.length > 0 ? (
        <span>
          <bdi>{players.join(" – ")}</bdi>
        </span>
      ) : (
        COLORS.map((color) => (
          <span key={color}>
            <Stone color={color} />
            <bdi>{name(color)}</bdi>
          </span>
        ))
      )}
      <small>{facts.join(" · ")}</small>
    </button>
  );
}
