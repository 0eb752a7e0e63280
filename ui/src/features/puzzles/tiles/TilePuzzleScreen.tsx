import "../../play/game.css";
import "../puzzles.css";
import { useEffect } from "preact/hooks";
import { closeScreen } from "../../../shared/app/navigation.ts";
import { Icon } from "../../../shared/art/Icon.tsx";
import type { Mood } from "../../../shared/art/Sheep.tsx";
import { IconButton } from "../../../shared/components/Button.tsx";
import { Confetti } from "../../../shared/components/Confetti.tsx";
import type { KeyRow } from "../../../shared/components/KeyTable.tsx";
import { ScreenTitle } from "../../../shared/components/Page.tsx";
import { TalkingSheep } from "../../../shared/components/TalkingSheep.tsx";
import { Tools } from "../../../shared/components/Tools.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { useWhenHidden } from "../../../shared/lib/events.ts";
import { useInputIdle } from "../../../shared/lib/inputIdle.ts";
import { LOOK_KEY } from "../../../stage/lookControls.ts";
import { ArrivalsAfterPause } from "../../fold/Arrivals.tsx";
import { GameStage } from "../../play/GameStage.tsx";
import { Scrubber } from "../../play/Replay.tsx";
import { readTray, speech } from "../../play/reactions.ts";
import { attemptTools, describeStake, subtitleOf } from "../attempt.ts";
import { usePuzzleKeys } from "../keys.tsx";
import {
  explainLoss,
  mistake,
  openNext,
  pick,
  puzzle,
  puzzleFaces,
  puzzleId,
  restart,
  scene,
  showSolution,
  solution,
  theme,
} from "./session.ts";

/** Long enough to see the tray fill, before the board goes back. */
const LOSS_SHOWN_MS = 1100;

export function TilePuzzleScreen() {
  useEffect(() => () => solution.value?.pause(), []);
  useWhenHidden(() => solution.value?.pause());
  return <Puzzle key={puzzleId.value} />;
}

function Puzzle() {
  const { puzzles: words, common, keys } = text();
  const { attempt, status, goal, events, view } = puzzle.value;
  const playing = status === "playing" && !mistake.value && !solution.value;
  const tools = attemptTools(attempt, !playing, { again: restart, solution: showSolution, next: openNext });
  const keyRows: KeyRow[] = [
    [keys.arrows, keys.move],
    ["Enter", keys.pick],
    [LOOK_KEY, keys.look],
    ["T", keys.readTray],
  ];
  const keysPanel = usePuzzleKeys(keyRows, tools, { T: () => readTray(scene.value.view, puzzleFaces.value) });
  return (
    <main
      class="game tile-puzzle"
      data-screen="tile-puzzle"
      data-status={status}
      data-mistake={mistake.value !== null && !solution.value}
    >
      <header class="status">
        <IconButton icon="chevron-left" action="back" label={common.back} onClick={closeScreen} />
        <div class="status-card">
          <ScreenTitle>
            {theme.value ? words.tileThemes[theme.value].name : words.modes[attempt.mode]}
          </ScreenTitle>
          <small>{subtitleOf(attempt, goal ? words.ownGame : "") || text().statistics.tileGame}</small>
        </div>
      </header>
      <GameStage scene={scene} faces={puzzleFaces.value} {...(playing && { onPick: pick })}>
        <TalkingSheep mood={mood()} words={speech.value?.words ?? null} />
      </GameStage>
      {view.tilesLeft === 0 && !solution.value && (
        <div class="card puzzle-result" aria-hidden="true">
          <Icon name="check" />
          {attempt.result?.solved && <b>{describeStake(attempt)}</b>}
        </div>
      )}
      <div class="puzzle-controls">
        {solution.value && <Scrubber playback={solution.value} remark="" />}
        <Tools tools={tools} />
      </div>
      {status === "lost" && <LossExplainer />}
      {status === "won" && events.length > 0 && <Confetti />}
      {status === "won" && <ArrivalsAfterPause />}
      {keysPanel}
    </main>
  );
}

function mood(): Mood {
  if (solution.value) return "calm";
  if (mistake.value) return "worried";
  return ({ playing: "thinking", won: "delighted", lost: "sad" } as const)[puzzle.value.status];
}

function LossExplainer() {
  const seen = useInputIdle(LOSS_SHOWN_MS, puzzle.peek().events.length === 0);
  useEffect(() => {
    if (seen) explainLoss();
  }, [seen]);
  return null;
}
