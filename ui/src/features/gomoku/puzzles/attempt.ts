/** The puzzle on screen. */

import { batch, computed, signal } from "@preact/signals";
import type { Point, PuzzleCard, PuzzleRefutation, PuzzleView } from "../../../ipc/bindings.ts";
import { announce, showError } from "../../../shared/app/messages.ts";
import { goTo } from "../../../shared/app/navigation.ts";
import type { Mood } from "../../../shared/art/Sheep.tsx";
import { call } from "../../../shared/backend/call.ts";
import { loadNewAchievements, overview } from "../../../shared/backend/overview.ts";
import { enqueue } from "../../../shared/backend/queue.ts";
import { describeEarned } from "../../../shared/components/RewardList.tsx";
import { vibrate } from "../../../shared/feedback/haptics.ts";
import { playSound } from "../../../shared/feedback/sound.ts";
import { text } from "../../../shared/i18n/text.ts";
import type { Marks } from "../board/BoardImage.tsx";
import { describeMoves, refuse } from "../board/feedback.ts";

interface Attempt {
  view: PuzzleView;
  /** Counts the attempts begun, so that each starts on a fresh screen. */
  serial: number;
  marks: Marks;
  speech: [Mood, string];
  /** The solver is running. */
  waiting?: boolean;
}

const shown = signal<Attempt | null>(null);

export const attempt = computed(() => {
  if (!shown.value) throw new Error("no puzzle is shown");
  return shown.value;
});

export function puzzleNumber(id: string): number {
  return overview().gomoku.puzzles.findIndex((puzzle) => puzzle.id === id) + 1;
}

/** The first unsolved puzzle after the one given, wrapping to the start. */
export function nextPuzzle(after?: string): PuzzleCard | undefined {
  const { puzzles } = overview().gomoku;
  const from = after ? puzzleNumber(after) : 0;
  return [...puzzles.slice(from), ...puzzles.slice(0, from)].find(
    ({ id, solved }) => !solved && id !== after,
  );
}

function say(next: Attempt, first = ""): void {
  shown.value = next;
  announce(`${first} ${next.speech[1]}`.trim());
}

export function startPuzzle(id: string): Promise<void> {
  const open = (view: PuzzleView) => {
    const { puzzles, colors } = text().gomoku;
    const task = puzzles.task(colors[view.position.toMove], view.winIn);
    batch(() => {
      say({ view, serial: (shown.value?.serial ?? 0) + 1, marks: {}, speech: ["calm", task] });
      goTo("gomoku-puzzle");
    });
  };
  return enqueue(() => call("gomoku_start_puzzle", { id })).then(open, showError);
}

/** Waits for the solver, which is not queued: starting again or leaving stops it. */
async function askSolver<Reply>(marks: Marks, solve: () => Promise<Reply>): Promise<Reply | null> {
  const before = attempt.value;
  if (before.waiting) return null;
  const waiting: Attempt = {
    ...before,
    marks,
    waiting: true,
    speech: ["thinking", text().gomoku.game.pondering],
  };
  shown.value = waiting;
  try {
    const reply = await solve();
    return shown.value === waiting ? reply : null;
  } catch (thrown) {
    if (shown.value !== waiting) return null;
    const words = refuse(thrown);
    say(words ? { ...before, speech: ["worried", words] } : before);
    return null;
  }
}

function firstReply(refutation: PuzzleRefutation): Point | undefined {
  if (refutation.kind === "forbidden") return undefined;
  return refutation.kind === "forcedWin" ? refutation.line[0] : refutation.point;
}

export async function tryMove(point: Point): Promise<void> {
  const words = text().gomoku.puzzles;
  const { serial, view: before } = attempt.value;
  const line = before.position.moves.includes(point) ? [] : [point];
  const view = await askSolver({ line }, () => call("gomoku_try_move", { point }));
  if (!view) return;
  const told = describeMoves(view.position, before.position.step);
  if (view.answer?.kind === "wrong" || view.answer?.kind === "unproved") {
    const refutation = view.answer.kind === "wrong" ? firstReply(view.answer.refutation) : undefined;
    const marks = { line: refutation ? [point, refutation] : line };
    playSound("warn");
    vibrate("warning");
    say({ view, serial, marks, speech: ["worried", refutation ? words.refuted(refutation) : words.wrong] });
    return;
  }
  const solved = view.answer?.kind === "solved";
  playSound("stone");
  vibrate(solved ? "success" : "medium");
  say(
    { view, serial, marks: {}, speech: ["delighted", solved ? words.solved : words.onTrack(view.winIn)] },
    told,
  );
  if (!solved) return;
  playSound("win");
  const news = describeEarned(await loadNewAchievements());
  if (!news || attempt.value.serial !== serial) return;
  say({ ...attempt.value, speech: ["delighted", `${words.solved}\n${news}`] }, told);
}

export async function hint(): Promise<void> {
  const { view, serial } = attempt.value;
  const reply = await askSolver({}, () => call("gomoku_puzzle_hint", {}));
  if (!reply) return;
  playSound("hint");
  say({
    view,
    serial,
    marks: { advice: reply.point },
    speech: ["calm", text().gomoku.game.advice(reply.point)],
  });
}
