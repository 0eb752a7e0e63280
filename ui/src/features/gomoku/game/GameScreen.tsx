import { useSignal } from "@preact/signals";
import type { Color, GomokuView, Swap2Choice } from "../../../ipc/bindings.ts";
import type { Mood } from "../../../shared/art/Sheep.tsx";
import { changeSettings, settings } from "../../../shared/backend/overview.ts";
import { IconButton } from "../../../shared/components/Button.tsx";
import { KeysPanel } from "../../../shared/components/KeysPanel.tsx";
import { shortcutsOf, type Tool, Tools } from "../../../shared/components/Tools.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { useShortcuts } from "../../../shared/lib/events.ts";
import { BoardScreen } from "../board/BoardScreen.tsx";
import { type PlayerBadge, PlayerBadges } from "../board/PlayerBadges.tsx";
import { playingKeys } from "../board/playingKeys.ts";
import { computerOn, describeOutcome, matchTitle, moodAfter, playerName, winnerOf } from "../players.tsx";
import { reviewPlayed } from "../review/session.ts";
import { openingName } from "../setup.ts";
import { Clock } from "./Clock.tsx";
import { openChoices } from "./opening.ts";
import { MenuPanel, ResultPanel } from "./Panels.tsx";
import {
  advice,
  choose,
  command,
  describeAdvice,
  describeNews,
  hint,
  justEnded,
  newGame,
  place,
  refusal,
  resign,
  useComputer,
  view,
} from "./session.ts";

const CHOICES = {
  takeBlack: { icon: "circle", key: "B" },
  takeWhite: { icon: "circle", key: "W" },
  addTwo: { icon: "plus", key: "A" },
} as const;

export function GameScreen() {
  useComputer();
  return <Game key={view.value.game} game={view.value} />;
}

function Game({ game }: { game: GomokuView }) {
  const words = text().gomoku;
  const { setup, position, computerToMove, toAct } = game;
  const { outcome, moves } = position;
  const opening = setup.opening === "empty" ? [] : [openingName(setup.opening)];
  const advised = advice.value === "wanted" ? null : advice.value;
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
      subtitle={[words.rules[setup.rule].name, ...opening, words.moves(moves.length)].join(" · ")}
      menu={<IconButton icon="menu" action="menu" label={words.game.menu} onClick={show("menu")} />}
      above={
        <PlayerBadges lit={outcome ? winnerOf(outcome) : toAct} seat={(color) => badgeOf(color, game)} />
      }
      board={{
        position,
        marks: { advice: advised && "point" in advised ? advised.point : null },
        numbered: moveNumbers,
        onPlay: outcome || computerToMove || openChoices(game).length > 0 ? undefined : place,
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
  const hinting: Tool = {
    action: "hint",
    icon: "lightbulb",
    label: words.hint,
    key: "H",
    use: !computerToMove && hint,
  };
  const choices = openChoices(game).map(choiceTool);
  if (choices.length > 0) return [...always.filter(({ use }) => use), hinting, ...choices];
  return [
    ...always,
    hinting,
    { action: "resign", icon: "flag", label: words.resign, key: "X", use: canUndo && resign },
  ];
}

function choiceTool(choice: Swap2Choice): Tool {
  const label = text().gomokuSetup.swap2.choices[choice];
  return { ...CHOICES[choice], action: choice, label, use: () => choose(choice), lit: true };
}

function badgeOf(color: Color, game: GomokuView): PlayerBadge {
  const { setup, position, computerToMove, swap2, clock } = game;
  const computer = computerOn(color, setup);
  const won = position.outcome && winnerOf(position.outcome) === color && text().gomoku.game.winner;
  return {
    name: playerName(color, setup),
    note: won || (clock ? <Clock game={game} color={color} /> : noteOf(color, game)),
    portrait: computer,
    thinking: computer !== null && computerToMove,
    undecided: !!swap2?.step && !position.outcome,
  };
}

function noteOf(color: Color, { setup, position, computerToMove, toAct, swap2 }: GomokuView): string {
  const { gomoku: words, gomokuSetup } = text();
  const computer = computerOn(color, setup);
  if (toAct === color && !position.outcome) {
    if (computerToMove) return words.game.thinking;
    return swap2?.step?.kind === "choose" ? gomokuSetup.swap2.choosing : words.game.toMove;
  }
  if (computer) return words.opponents[computer].level;
  if (setup.opening === "empty") return words.order[color];
  return position.outcome ? "" : gomokuSetup.waiting;
}

function speechFor(game: GomokuView): [Mood, string] {
  const { game: words, opponents } = text().gomoku;
  const { setup, position, computerToMove, canUndo, toAct } = game;
  const opponent = setup.opponent && opponents[setup.opponent];
  if (position.outcome) return [moodAfter(game), describeOutcome(position.outcome)];
  if (refusal.value) return ["worried", refusal.value];
  if (advice.value === "wanted") return ["thinking", words.pondering];
  if (advice.value) return ["delighted", describeAdvice(advice.value)];
  const [mood, news] = [computerToMove ? "thinking" : "calm", describeNews(game)] as const;
  if (game.swap2?.step) return [mood, news];
  const say = (turn: string): [Mood, string] => [mood, text().common.sentences(news, turn)];
  if (!opponent) return say(words.turnOf(playerName(toAct, setup)));
  if (computerToMove) return say(words.isThinking(opponent.name));
  return say(canUndo || news ? words.yourTurn : opponent.warning);
}
