import "./review.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Color, Point } from "../../../ipc/bindings.ts";
import { announce } from "../../../shared/app/messages.ts";
import { settings } from "../../../shared/backend/overview.ts";
import { IconButton } from "../../../shared/components/Button.tsx";
import { KeysPanel } from "../../../shared/components/KeysPanel.tsx";
import { type Tool, Tools } from "../../../shared/components/Tools.tsx";
import { text } from "../../../shared/i18n/text.ts";
import type { BoardProps } from "../board/Board.tsx";
import type { Marks } from "../board/BoardImage.tsx";
import { BoardScreen } from "../board/BoardScreen.tsx";
import { describeMoves } from "../board/feedback.ts";
import { PlayerBadges } from "../board/PlayerBadges.tsx";
import { isDecidedOnBoard } from "../players.tsx";
import { openingName } from "../setup.ts";
import { chanceOf, commentary } from "./commentary.ts";
import { EngineList } from "./EngineList.tsx";
import { previewed, useEngine } from "./engine.ts";
import { Graph } from "./Graph.tsx";
import { useKeys } from "./keys.ts";
import { MoveList } from "./MoveList.tsx";
import { CommentPanel, MenuPanel, PlayOnPanel, startsAt, winsShown } from "./Panels.tsx";
import { type Brush, brushEdit, RulesPanel, SetUpButtons, setUpTools } from "./SetUp.tsx";
import { analysed, edit, openReview, position, refusal, seek, step, useAnalysis } from "./session.ts";

type Panel = "menu" | "comment" | "rules" | "playOn" | "keys";

/** The analysis board, on which games are also reviewed. */
export function ReviewScreen() {
  useAnalysis();
  const { review: words, rules } = text().gomoku;
  const { positions, comments, rule, opening, place, canUndo } = openReview.value;
  const panel = useSignal<Panel | null>(null);
  const brush = useSignal<Brush | null>(null);
  const engineOn = useSignal(false);
  const live = useEngine(engineOn.value && !brush.value);
  // Whatever the player does next, the board must stay where it is.
  const staying = (action: () => void) => () => {
    seek(step.value);
    action();
  };
  const show = (which: Panel | null) =>
    staying(() => {
      panel.value = which;
    });

  const blunders = Object.values(analysed.value).filter(({ blunder }) => blunder);
  const nextBlunder = blunders.find(({ moves }) => moves > step.value) ?? blunders[0];
  const toggleEngine = staying(() => {
    engineOn.value = !engineOn.value;
  });
  const setUp = staying(() => {
    brush.value = "black";
  });
  const studyTools: Tool[] = [
    { action: "engine", icon: "cpu", label: words.engine, key: "E", use: toggleEngine, on: engineOn.value },
    {
      action: "blunder",
      icon: "triangle-alert",
      label: words.blunder,
      key: "B",
      use: nextBlunder !== undefined && (() => seek(nextBlunder.moves)),
    },
    {
      action: "comment",
      icon: "message-square",
      label: words.comment,
      key: "C",
      use: show("comment"),
      lit: step.value in comments,
    },
    {
      action: "play-on",
      icon: "footprints",
      label: words.playOn,
      key: "P",
      use: startsAt(step.value).length > 0 && show("playOn"),
    },
    { action: "set-up", icon: "pencil", label: words.setUp, key: "S", use: setUp },
  ];
  const tools = brush.value ? setUpTools(brush) : studyTools;
  const keys = useKeys(tools, show);

  const { speech, marks } = commentary(live);
  const said = refusal.value?.words ?? (brush.value ? words.brushes[brush.value] : speech[1]);
  const shown = position.value;
  const told = `${shown.lastAction === "play" ? describeMoves(shown, shown.step - 1) : ""} ${said}`.trim();
  // The engine changes its mind too often for each change to be read out.
  useEffect(() => announce(told), [live ? step.value : told]);
  const progress = words.step(shown.step, positions.at(-1)?.step ?? 0);
  const common = text().review;
  return (
    <BoardScreen
      name="gomoku-review"
      title={place === "scratch" ? words.title : common.title}
      subtitle={[rules[rule].name, opening ? openingName({ named: opening }) : [], progress]
        .flat()
        .join(" · ")}
      menu={<IconButton icon="menu" action="menu" label={words.menu} onClick={show("menu")} />}
      above={<Seats />}
      board={brush.value ? boardToSetUp(brush.value) : boardToStudy(marks)}
      speech={[refusal.value ? "worried" : brush.value ? "calm" : speech[0], said]}
      prompt={brush.value ? words.tapAgain : undefined}
    >
      <div class="study" data-mode={brush.value ? "set-up" : engineOn.value ? "engine" : "moves"}>
        {brush.value && <SetUpButtons onRules={show("rules")} />}
        {engineOn.value && !brush.value && <EngineList found={live} />}
        <MoveList />
      </div>
      <div class="graph-controls">
        <div class="graph-row">
          <IconButton
            icon="chevron-left"
            action="previous"
            label={common.previous}
            onClick={() => seek(step.value - 1)}
          />
          <Graph length={positions.length - 1} told={`${progress} ${told}`} onSeek={seek} />
          <IconButton
            icon="chevron-right"
            action="next"
            label={common.next}
            onClick={() => seek(step.value + 1)}
          />
          <IconButton
            icon="undo-2"
            action="undo"
            label={words.undo}
            inactive={!canUndo}
            onClick={() => edit("undo")}
          />
        </div>
        <Tools tools={tools} />
      </div>
      {panel.value === "menu" && <MenuPanel onClose={show(null)} />}
      {panel.value === "comment" && <CommentPanel onClose={show(null)} />}
      {panel.value === "rules" && <RulesPanel onClose={show(null)} />}
      {panel.value === "playOn" && <PlayOnPanel onClose={show(null)} />}
      {panel.value === "keys" && <KeysPanel rows={keys} tools={tools} onClose={show(null)} />}
    </BoardScreen>
  );
}

function Seats() {
  const { review: words, colors } = text().gomoku;
  const found = analysed.value[step.value];
  const seat = (color: Color) => ({
    name: openReview.value[color] ?? colors[color],
    note: found ? words.chance(chanceOf(color, found)) : "…",
  });
  return <PlayerBadges lit={position.value.outcome ? null : position.value.toMove} seat={seat} />;
}

function boardWith(marks: Marks, onPlay: BoardProps["onPlay"]): BoardProps {
  const labels = openReview.value.labels.filter((label) => label.step === step.value);
  const numbered = settings.value.moveNumbers;
  return { position: position.value, marks: { ...marks, labels }, numbered, onPlay, sharesArrows: true };
}

function boardToStudy(marks: Marks): BoardProps {
  const play = (point: Point) => edit({ play: [point] });
  const line = previewed.value ?? (winsShown.value ? marks.line : undefined) ?? [];
  const candidates = previewed.value ? [] : (marks.candidates ?? []);
  return boardWith(
    { ...marks, line, candidates },
    isDecidedOnBoard(position.value.outcome) ? undefined : play,
  );
}

/** Any stone may stand anywhere, so no point is forbidden. */
function boardToSetUp(brush: Brush): BoardProps {
  return {
    ...boardWith({}, (point) => edit(brushEdit(brush, point))),
    position: { ...position.value, forbidden: [] },
    placing: brush === "black" || brush === "white" ? brush : null,
  };
}
