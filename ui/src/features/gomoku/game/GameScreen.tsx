import { useSignal } from "@preact/signals";
import type { Color, GomokuView } from "../../../ipc/bindings.ts";
import type { Mood } from "../../../shared/art/Sheep.tsx";
import { changeSettings, settings } from "../../../shared/backend/overview.ts";
import { IconButton } from "../../../shared/components/Button.tsx";
import { shortcutsOf, type Tool, Tools } from "../../../shared/components/Tools.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { useShortcuts } from "../../../shared/lib/events.ts";
import { BoardScreen } from "../board/BoardScreen.tsx";
import { KeysPanel, playingKeys } from "../board/Keys.tsx";
import { type PlayerBadge, PlayerBadges } from "../board/PlayerBadges.tsx";
import { computerOn, describeOutcome, matchTitle, moodAfter, playerName, winnerOf } from "../players.tsx";
import { reviewPlayed } from "../review/session.ts";
import { MenuPanel, ResultPanel } from "./Panels.tsx";
import {
  advice,
  command,
  hint,
  justEnded,
  newGame,
  place,
  refusal,
  resign,
  useComputer,
  view,
} from "./session.ts";

export function GameScreen() {
  useComputer();
  return <Game key={view.value.game} game={view.value} />;
}

function Game({ game }: { game: GomokuView }) {
  const words = text().gomoku;
  const { setup, position, computerToMove } = game;
  const { outcome, moves, toMove } = position;
  const panel = useSignal<"menu" | "keys" | null>(null);
  const show = (which: typeof panel.value) => () => {
    panel.value = which;
  };
  const tools = toolsFor(game);
  const { moveNumbers } = settings.value;
  useShortcuts({
    ...shortcutsOf(tools),
    N: () => changeSettings({ moveNumbers: !moveNumbers }),
    M: show("menu"),
    "?": show("keys"),
  });
  return (
    <BoardScreen
      name="gomoku-game"
      title={matchTitle(setup)}
      subtitle={`${words.rules[setup.rule].name} · ${words.moves(moves.length)}`}
      menu={<IconButton icon="menu" action="menu" label={words.game.menu} onClick={show("menu")} />}
      above={
        <PlayerBadges lit={outcome ? winnerOf(outcome) : toMove} seat={(color) => badgeOf(color, game)} />
      }
      board={{
        position,
        marks: { advice: advice.value === "wanted" ? null : advice.value },
        numbered: moveNumbers,
        onPlay: outcome || computerToMove ? undefined : place,
      }}
      speech={speechFor(game)}
    >
      <Tools tools={tools} />
      {panel.value === "menu" && <MenuPanel game={game} onClose={show(null)} />}
      {panel.value === "keys" && (
        <KeysPanel
          rows={[...playingKeys(), ["N", words.moveNumbers], ["M", words.game.menu]]}
          tools={tools}
          onClose={show(null)}
        />
      )}
      {outcome && justEnded.value && !panel.value && <ResultPanel game={game} outcome={outcome} />}
    </BoardScreen>
  );
}

function toolsFor(game: GomokuView): Tool[] {
  const words = text().gomoku.tools;
  const { canUndo, canRedo, computerToMove, position, setup } = game;
  const always: Tool[] = [
    {
      action: "undo",
      icon: "undo-2",
      label: words.undo,
      key: "U",
      use: canUndo && (() => command("gomoku_undo")),
    },
    {
      action: "redo",
      icon: "redo-2",
      label: words.redo,
      key: "Y",
      use: canRedo && (() => command("gomoku_redo")),
    },
  ];
  if (position.outcome) {
    return [
      ...always,
      {
        action: "review",
        icon: "history",
        label: text().review.title,
        key: "V",
        use: () => reviewPlayed(setup),
      },
      {
        action: "rematch",
        icon: "rotate-ccw",
        label: words.rematch,
        key: "R",
        use: () => newGame(setup, game),
      },
    ];
  }
  return [
    ...always,
    { action: "hint", icon: "lightbulb", label: words.hint, key: "H", use: !computerToMove && hint },
    { action: "resign", icon: "flag", label: words.resign, key: "X", use: canUndo && resign },
  ];
}

function badgeOf(
  color: Color,
  { setup, position: { outcome, toMove }, computerToMove }: GomokuView,
): PlayerBadge {
  const words = text().gomoku;
  const computer = computerOn(color, setup);
  const thinking = computer !== null && computerToMove;
  const inactive = computer ? words.opponents[computer].level : words.order[color];
  const active = thinking ? words.game.thinking : words.game.toMove;
  const note = outcome ? winnerOf(outcome) === color && words.game.winner : toMove === color && active;
  return { name: playerName(color, setup), note: note || inactive, portrait: computer, thinking };
}

function speechFor(game: GomokuView): [Mood, string] {
  const { game: words, opponents, colors } = text().gomoku;
  const { setup, position, computerToMove, canUndo } = game;
  const opponent = setup.opponent && opponents[setup.opponent];
  if (position.outcome) return [moodAfter(game), describeOutcome(position.outcome)];
  if (refusal.value) return ["worried", refusal.value];
  if (advice.value === "wanted") return ["thinking", words.pondering];
  if (advice.value) return ["delighted", words.advice(advice.value)];
  if (!opponent) return ["calm", words.turnOf(colors[position.toMove])];
  if (computerToMove) return ["thinking", words.isThinking(opponent.name)];
  return ["calm", canUndo ? words.yourTurn : opponent.warning];
}
