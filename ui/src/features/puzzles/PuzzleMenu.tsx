import "./puzzles.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { GameKind, PuzzleMode } from "../../ipc/bindings.ts";
import { showError, toast } from "../../shared/app/messages.ts";
import type { Screen } from "../../shared/app/navigation.ts";
import { call } from "../../shared/backend/call.ts";
import { loadOverview, overview } from "../../shared/backend/overview.ts";
import { Choice } from "../../shared/components/Fields.tsx";
import { ModeButton } from "../../shared/components/ModeButton.tsx";
import { Page } from "../../shared/components/Page.tsx";
import { PlayButton } from "../../shared/components/PlayButton.tsx";
import { text } from "../../shared/i18n/text.ts";
import { NextSheep } from "../fold/NextSheep.tsx";
import { openGomokuPuzzle } from "./gomoku/session.ts";
import { gameName, RatingCard } from "./RatingCard.tsx";
import { openTilePuzzle } from "./tiles/session.ts";

const GAMES: GameKind[] = ["tiles", "gomoku"];
const OPEN = { tiles: openTilePuzzle, gomoku: openGomokuPuzzle };

/** Kept outside the screen, so that it is still there after a puzzle. */
const chosen = signal<GameKind>("tiles");

export function PuzzleMenu() {
  return (
    <Menu name="puzzles" game={chosen.value}>
      <Choice
        name="game"
        legend={text().puzzles.title}
        look="tabs"
        options={GAMES.map((game) => [game, gameName(game)] as const)}
        value={chosen.value}
        onChange={(game) => {
          chosen.value = game;
        }}
      />
    </Menu>
  );
}

/** The same menu, as Gomoku's own leads to it. */
export function GomokuPuzzleMenu() {
  return <Menu name="gomoku-puzzles" game="gomoku" />;
}

function Menu({ name, game, children }: { name: Screen; game: GameKind; children?: ComponentChildren }) {
  const { puzzles: words, home } = text();
  const { rating, ratedWaits } = overview().puzzles[game];
  useEffect(() => {
    call("gomoku_search_lost_games", {})
      .then((found) => (found ? loadOverview() : undefined))
      .catch(showError);
  }, []);
  const start = (
    <PlayButton
      action="play"
      label={ratedWaits ? home.continue : home.play}
      detail={`${words.modes.rated} · ${words.yourRating(rating)}`}
      onClick={() => OPEN[game]("rated")}
    />
  );
  return (
    <Page name={name} title={words.title} footer={start}>
      {children}
      <Modes game={game} />
      <RatingCard game={game} />
      {game === "tiles" ? (
        <Themes themes={words.tileThemes} open={(theme) => openTilePuzzle("theme", theme)} />
      ) : (
        <Themes themes={words.gomokuThemes} open={(theme) => openGomokuPuzzle("theme", theme)} />
      )}
      <NextSheep activity="puzzles" />
    </Page>
  );
}

function Modes({ game }: { game: GameKind }) {
  const { puzzles: words, home } = text();
  const { dailySolved, streak, retries } = overview().puzzles[game];
  const classics = overview().gomoku.puzzles;
  const mode = (mode: PuzzleMode) => ({
    to: game === "tiles" ? ("tile-puzzle" as const) : ("gomoku-puzzle" as const),
    action: `puzzle-${mode}`,
    name: words.modes[mode],
    onClick: () => OPEN[game](mode),
  });
  const explainRetry = () => {
    toast.value = { words: words.aboutRetry };
  };
  return (
    <div class="modes">
      <ModeButton
        {...mode("daily")}
        icon="calendar-days"
        note={dailySolved === null ? home.dailyNote : dailySolved ? words.solvedToday : words.missedToday}
      />
      <ModeButton
        {...mode("streak")}
        icon="flame"
        note={streak > 0 ? words.inARow(streak) : words.untilMiss}
      />
      <ModeButton
        {...mode("retry")}
        {...(retries === 0 && { onClick: explainRetry })}
        icon="history"
        note={words.waiting(retries)}
      />
      {game === "gomoku" && (
        <ModeButton
          to="gomoku-classics"
          icon="crown"
          name={words.modes.classic}
          note={`${classics.filter(({ solved }) => solved).length} / ${classics.length}`}
        />
      )}
    </div>
  );
}

interface ThemesProps<Theme extends string> {
  themes: Record<Theme, { name: string; about: string }>;
  open: (theme: Theme) => void;
}

function Themes<Theme extends string>({ themes, open }: ThemesProps<Theme>) {
  const words = text().puzzles;
  return (
    <section class="card stack">
      <h2>{words.modes.theme}</h2>
      <small>{words.aboutThemes}</small>
      <div class="puzzle-themes">
        {(Object.keys(themes) as Theme[]).map((theme) => (
          <button
            key={theme}
            type="button"
            class="button"
            data-puzzle-theme={theme}
            onClick={() => open(theme)}
          >
            <span>
              {themes[theme].name}
              <small>{themes[theme].about}</small>
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
