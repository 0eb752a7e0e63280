import { useEffect } from "preact/hooks";
import "./menus.css";
import { signal } from "@preact/signals";
import type { GameId, GomokuSetup, GomokuView, Rule } from "../../../ipc/bindings.ts";
import { overview } from "../../../shared/backend/overview.ts";
import { Choice } from "../../../shared/components/Fields.tsx";
import { ModeButton } from "../../../shared/components/ModeButton.tsx";
import { Page } from "../../../shared/components/Page.tsx";
import { PlayButton } from "../../../shared/components/PlayButton.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { NextSheep } from "../../fold/NextSheep.tsx";
import { continueGame, isUnfinished, newGame } from "../game/session.ts";
import { COLORS, matchTitle, Stone } from "../players.tsx";
import { openBoard } from "../review/session.ts";
import { unusualChoices } from "../setup.ts";
import { MoreChoices } from "./MoreChoices.tsx";
import { MyGamesButton } from "./MyGames.tsx";
import { OpponentChoice } from "./OpponentChoice.tsx";

export const RULES: Rule[] = ["freestyle", "standard", "renju", "caro"];

/** Kept outside the screen, so that it is still there after a look at the puzzles. */
const chosen = signal<Partial<GomokuSetup>>({});
let chosenAfter: GameId | undefined;

export function Lobby() {
  const words = text().gomoku;
  const { game, setup: lastSetup } = overview().gomoku;
  const setup = { ...lastSetup, ...chosen.value };
  const set = (change: Partial<GomokuSetup>) => {
    chosen.value = { ...chosen.value, ...change };
  };
  // Once a game is started, Rust remembers its setup.
  useEffect(() => {
    if (game?.game !== chosenAfter) chosen.value = {};
    chosenAfter = game?.game;
  }, [game?.game]);
  const start = (
    <PlayButton
      action="play"
      label={words.game.newGame}
      detail={[matchTitle(setup), words.rules[setup.rule].name, ...unusualChoices(setup)].join(" · ")}
      onClick={() => newGame(setup, game)}
    />
  );
  return (
    <Page name="gomoku" title={words.title} footer={start}>
      {isUnfinished(game) && <ContinueGomoku game={game} />}
      <div class="modes">
        <ModeButton
          to="gomoku-puzzles"
          icon="puzzle"
          name={text().puzzles.title}
          note={text().puzzles.yourRating(overview().puzzles.gomoku.rating)}
        />
        <MyGamesButton />
        <ModeButton
          to="gomoku-review"
          icon="search"
          name={words.review.title}
          note={words.review.note}
          onClick={openBoard}
        />
        <ModeButton
          to="gomoku-library"
          icon="folder-open"
          name={words.library.title}
          note={words.library.note}
        />
      </div>
      <section class="card stack">
        <OpponentChoice value={setup.opponent} onChange={(opponent) => set({ opponent })} />
        {setup.opponent && <SideChoice setup={setup} onChange={set} />}
        <Choice
          name="rule"
          legend={words.lobby.rule}
          options={[...new Set([...RULES, lastSetup.rule])].map(
            (rule) => [rule, words.rules[rule].name] as const,
          )}
          value={setup.rule}
          onChange={(rule) => set({ rule })}
        />
        <small aria-live="polite">{words.rules[setup.rule].about}</small>
      </section>
      <MoreChoices setup={setup} onChange={set} />
      <NextSheep activity="gomoku" />
    </Page>
  );
}

/** The player's colour, or under Swap2 their part in the opening. */
function SideChoice({
  setup,
  onChange,
}: {
  setup: GomokuSetup;
  onChange: (change: Partial<GomokuSetup>) => void;
}) {
  const {
    gomoku: { lobby, colors },
    gomokuSetup: words,
  } = text();
  if (setup.opening === "swap2") {
    const roles = (["opener", "chooser"] as const).map((role) => [role, words.roles[role]] as const);
    return (
      <Choice
        name="role"
        legend={words.role}
        options={roles}
        value={setup.role}
        onChange={(role) => onChange({ role })}
      />
    );
  }
  // Once an opening has put stones down, Black need not move first.
  const names = setup.opening === "empty" ? lobby.colors : colors;
  return (
    <Choice
      name="color"
      legend={lobby.color}
      options={COLORS.map((color) => [color, [<Stone key={color} color={color} />, names[color]]] as const)}
      value={setup.color}
      onChange={(color) => onChange({ color })}
    />
  );
}

export function ContinueGomoku({ game: { setup, position } }: { game: GomokuView }) {
  const words = text().gomoku;
  return (
    <PlayButton
      action="continue"
      label={text().home.continue}
      detail={`${words.title} · ${matchTitle(setup)} · ${words.moves(position.moves.length)}`}
      onClick={continueGame}
    />
  );
}
