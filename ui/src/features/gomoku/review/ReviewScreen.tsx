import "./review.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Color } from "../../../ipc/bindings.ts";
import { announce } from "../../../shared/app/messages.ts";
import { changeSettings, settings } from "../../../shared/backend/overview.ts";
import { IconButton } from "../../../shared/components/Button.tsx";
import { shortcutsOf, type Tool, Tools } from "../../../shared/components/Tools.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { useShortcuts } from "../../../shared/lib/events.ts";
import { BoardScreen } from "../board/BoardScreen.tsx";
import { describeMoves } from "../board/feedback.ts";
import { type KeyRow, KeysPanel } from "../board/Keys.tsx";
import { PlayerBadges } from "../board/PlayerBadges.tsx";
import { isDecidedOnBoard } from "../players.tsx";
import { commentary } from "./commentary.ts";
import { Graph } from "./Graph.tsx";
import { BranchesPanel, CommentPanel, PlayOnPanel, RecordPanel } from "./Panels.tsx";
import { analysed, openReview, seek, step, useAnalysis } from "./session.ts";

export function ReviewScreen() {
  useAnalysis();
  const { review: words, rules, colors, library, moveNumbers: numbersLabel } = text().gomoku;
  const common = text().review;
  const { positions, comments, branches, rule } = openReview.value;
  const length = positions.length - 1;
  const position = positions[step.value];
  if (!position) throw new Error("the review has no such move");

  const panel = useSignal<"record" | "comment" | "branches" | "playOn" | "keys" | null>(null);
  const lineShown = useSignal(true);
  const show = (which: typeof panel.value) => () => {
    panel.value = which;
  };
  const { speech, marks } = commentary(position, analysed.value);
  const { moveNumbers } = settings.value;
  const comment = comments[step.value];
  const blunders = Object.values(analysed.value).filter(({ blunder }) => blunder);
  const nextBlunder = blunders.find(({ moves }) => moves > step.value) ?? blunders[0];
  const hasLine = (marks.line?.length ?? 0) > 0;
  const toggleLine = () => {
    lineShown.value = !lineShown.value;
  };
  const canPlayOn = !isDecidedOnBoard(position.outcome);
  const tools: Tool[] = [
    {
      action: "blunder",
      icon: "triangle-alert",
      label: words.blunder,
      key: "B",
      use: nextBlunder !== undefined && (() => seek(nextBlunder.moves)),
    },
    {
      action: "line",
      icon: "eye",
      label: words.line,
      key: "W",
      use: hasLine && toggleLine,
      on: lineShown.value,
    },
    {
      action: "play-on",
      icon: "footprints",
      label: words.playOn,
      key: "P",
      use: canPlayOn && show("playOn"),
    },
  ];
  if (Object.keys(comments).length > 0) {
    const use = comment !== undefined && show("comment");
    tools.push({ action: "comment", icon: "message-square", label: words.comment, key: "C", use, lit: true });
  }
  const hasBranches = branches.length > 0;
  useShortcuts({
    ...shortcutsOf(tools),
    ArrowLeft: () => seek(step.value - 1),
    ArrowRight: () => seek(step.value + 1),
    Home: () => seek(0),
    End: () => seek(length),
    N: () => changeSettings({ moveNumbers: !moveNumbers }),
    M: show("record"),
    V: hasBranches ? show("branches") : undefined,
    "?": show("keys"),
  });
  const keys: KeyRow[] = [
    [text().keys.arrows, words.stepKeys],
    ["N", numbersLabel],
    ["M", library.record],
  ];
  if (hasBranches) keys.push(["V", words.branches]);
  const told = `${describeMoves(position, step.value - 1)} ${speech[1]}`;
  useEffect(() => announce(told), [told]);

  const blackChance = analysed.value[step.value]?.analysis.blackChance;
  const seat = (color: Color) => {
    const percent = blackChance === undefined ? null : Math.round(blackChance * 100);
    const note = percent === null ? "…" : words.chance(color === "black" ? percent : 100 - percent);
    return { name: openReview.value[color] ?? colors[color], note };
  };
  return (
    <BoardScreen
      name="gomoku-review"
      title={common.title}
      subtitle={`${rules[rule].name} · ${words.step(step.value, length)}`}
      menu={<IconButton icon="menu" action="menu" label={library.record} onClick={show("record")} />}
      above={<PlayerBadges lit={position.outcome ? null : position.toMove} seat={seat} />}
      board={{ position, marks: lineShown.value ? marks : { ...marks, line: [] }, numbered: moveNumbers }}
      speech={speech}
    >
      <div class="graph-controls">
        <div class="graph-row">
          <IconButton
            icon="chevron-left"
            action="previous"
            label={common.previous}
            onClick={() => seek(step.value - 1)}
          />
          <Graph length={length} told={`${words.step(step.value, length)} ${told}`} onSeek={seek} />
          <IconButton
            icon="chevron-right"
            action="next"
            label={common.next}
            onClick={() => seek(step.value + 1)}
          />
          {hasBranches && (
            <IconButton icon="git-fork" action="branches" label={words.branches} onClick={show("branches")} />
          )}
        </div>
        <Tools tools={tools} />
      </div>
      {panel.value === "record" && <RecordPanel onClose={show(null)} />}
      {panel.value === "comment" && comment && <CommentPanel comment={comment} onClose={show(null)} />}
      {panel.value === "branches" && <BranchesPanel onClose={show(null)} />}
      {panel.value === "playOn" && <PlayOnPanel toMove={position.toMove} onClose={show(null)} />}
      {panel.value === "keys" && <KeysPanel rows={keys} tools={tools} onClose={show(null)} />}
    </BoardScreen>
  );
}
