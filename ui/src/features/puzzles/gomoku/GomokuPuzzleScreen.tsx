import type { Color } from "../../../ipc/bindings.ts";
import { Confetti } from "../../../shared/components/Confetti.tsx";
import { type Tool, Tools } from "../../../shared/components/Tools.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { ArrivalsAfterPause } from "../../fold/Arrivals.tsx";
import { BoardScreen } from "../../gomoku/board/BoardScreen.tsx";
import { PlayerBadges } from "../../gomoku/board/PlayerBadges.tsx";
import { playingKeys } from "../../gomoku/board/playingKeys.ts";
import { attemptTools, subtitleOf } from "../attempt.ts";
import { usePuzzleKeys } from "../keys.tsx";
import { classicNumber, nextClassic } from "./ClassicList.tsx";
import { hint, openClassic, openNext, puzzle, restart, showSolution, theme, tryMove } from "./session.ts";

export function GomokuPuzzleScreen() {
  return <Puzzle key={puzzle.value.view.attempt.game} />;
}

function Puzzle() {
  const { puzzles: words, gomoku } = text();
  const { view, marks, speech, waiting } = puzzle.value;
  const { attempt, id, goal, rule, player, position, winIn, solved, answer } = view;
  const classic = attempt.mode === "classic" && id;
  const following = classic && nextClassic(classic);
  const next = classic ? !!following && (() => openClassic(following.id)) : openNext;
  const hintTool: Tool = {
    action: "hint",
    icon: "lightbulb",
    label: gomoku.tools.hint,
    key: "H",
    use: !solved && hint,
  };
  const tools = [
    hintTool,
    ...attemptTools(attempt, solved, { again: restart, solution: showSolution, next }),
  ];
  const keysPanel = usePuzzleKeys(playingKeys(), tools);
  const mode = theme.value ? words.gomokuThemes[theme.value].name : words.modes[attempt.mode];
  const { attacks, onlyMove } = words.gomoku;
  const [own, other] =
    goal === "defend"
      ? [onlyMove, attacks]
      : [solved ? gomoku.game.winner : gomoku.puzzles.winIn(winIn), gomoku.puzzles.defends];
  const seat = (color: Color) =>
    color === player ? { name: gomoku.you, note: own } : { name: gomoku.colors[color], note: other };
  return (
    <BoardScreen
      name="gomoku-puzzle"
      title={classic ? gomoku.puzzles.numbered(classicNumber(classic)) : mode}
      subtitle={subtitleOf(attempt, gomoku.rules[rule].name, id ? "" : words.ownGame)}
      above={<PlayerBadges lit={player} seat={seat} />}
      board={{ position, marks, numbered: false, onPlay: solved || waiting ? undefined : tryMove }}
      speech={speech}
    >
      <Tools tools={tools} />
      {answer?.kind === "solved" && <Confetti />}
      {solved && <ArrivalsAfterPause />}
      {keysPanel}
    </BoardScreen>
  );
}
