/** The Gomoku puzzle on screen. */

import { batch, computed, signal } from "@preact/signals";
import type { GameId, GomokuPuzzleView, GomokuTheme, Point, PuzzleMode } from "../../../ipc/bindings.ts";
import { announce, showError } from "../../../shared/app/messages.ts";
import { goTo, screen } from "../../../shared/app/navigation.ts";
import type { Mood } from "../../../shared/art/Sheep.tsx";
import { call } from "../../../shared/backend/call.ts";
import { loadNewAchievements } from "../../../shared/backend/overview.ts";
import { enqueue } from "../../../shared/backend/queue.ts";
import { describeEarned } from "../../../shared/components/RewardList.tsx";
import { vibrate } from "../../../shared/feedback/haptics.ts";
import { playSound } from "../../../shared/feedback/sound.ts";
import { describeError, text } from "../../../shared/i18n/text.ts";
import type { Marks } from "../../gomoku/board/BoardImage.tsx";
import { describeMoves, refuse } from "../../gomoku/board/feedback.ts";
import { confirmMiss, describeSolved, describeStake } from "../attempt.ts";
import { describeAnswer, describeTask, refutationLine } from "./commentary.ts";

interface Shown {
  view: GomokuPuzzleView;
  marks: Marks;
  speech: [Mood, string];
  /** The solver is running. */
  waiting?: boolean;
}

const shown = signal<Shown | null>(null);
/** The theme that was chosen, which Next keeps to. */
export const theme = signal<GomokuTheme | null>(null);

export const puzzle = computed(() => {
  if (!shown.value) throw new Error("no puzzle is shown");
  return shown.value;
});

/** A screen reader is also told of the stones played, and of what the result changed. */
function say(next: Shown, stones = ""): void {
  const before = shown.value?.view.attempt;
  const { attempt } = next.view;
  const isDecided = before?.game === attempt.game && before.atStake && !attempt.atStake;
  shown.value = next;
  announce([stones, next.speech[1], isDecided ? describeStake(attempt) : ""].join(" ").trim());
}

function open(ask: () => Promise<GomokuPuzzleView>): Promise<void> {
  const show = async (view: GomokuPuzzleView) => {
    batch(() => {
      const speech: Shown["speech"] = view.solved
        ? ["delighted", describeSolved(view.attempt)]
        : ["calm", describeTask(view)];
      say({ view, marks: {}, speech });
      goTo("gomoku-puzzle");
    });
    if (view.pending) await tryMove(view.pending);
  };
  return enqueue(ask).then(show, showError);
}

export function openGomokuPuzzle(mode: PuzzleMode, chosen: GomokuTheme | null = null): Promise<void> {
  theme.value = chosen;
  return open(() => call("gomoku_puzzle_open", { mode, theme: chosen }));
}

export function openNext(): Promise<void> {
  return openGomokuPuzzle(puzzle.value.view.attempt.mode, theme.value);
}

export function openClassic(id: string): Promise<void> {
  return open(() => call("gomoku_start_puzzle", { id }));
}

export function restart(): Promise<void> {
  const { game } = puzzle.value.view.attempt;
  return open(() => call("gomoku_puzzle_restart", { game }));
}

/** Waits for the solver, which is not queued: starting again stops it. */
async function askSolver<Reply>(
  marks: Marks,
  solve: (game: GameId) => Promise<Reply>,
): Promise<Reply | null> {
  const before = puzzle.value;
  if (before.waiting) return null;
  const waiting: Shown = {
    ...before,
    marks,
    waiting: true,
    speech: ["thinking", text().gomoku.game.pondering],
  };
  shown.value = waiting;
  try {
    const reply = await solve(before.view.attempt.game);
    return shown.value === waiting && screen.value === "gomoku-puzzle" ? reply : null;
  } catch (thrown) {
    if (shown.value !== waiting) return null;
    const words = refuse(thrown);
    say(words ? { ...before, speech: ["worried", words] } : before);
    return null;
  }
}

export async function tryMove(point: Point): Promise<void> {
  const { position } = puzzle.value.view;
  const line = position.stones.some((stone) => stone.point === point) ? [] : [point];
  const view = await askSolver({ line }, (game) => call("gomoku_try_move", { game, point }));
  if (!view?.answer) return;
  const { answer } = view;
  const words = describeAnswer(view, answer);
  if (answer.kind === "wrong") {
    playSound("warn");
    vibrate("warning");
    say({ view, marks: { line: [point, ...refutationLine(answer.refutation)] }, speech: ["worried", words] });
  } else if (answer.kind === "solved" || answer.kind === "onTrack") {
    const stones = describeMoves(view.position, position.step);
    playSound("stone");
    vibrate(view.solved ? "success" : "medium");
    say({ view, marks: {}, speech: ["delighted", words] }, stones);
    if (view.solved) await celebrate(stones);
  } else {
    say({ view, marks: { line }, speech: ["thinking", words] });
  }
}

async function celebrate(stones: string): Promise<void> {
  const solved = puzzle.value;
  playSound("win");
  const news = describeEarned(await loadNewAchievements());
  if (news && puzzle.value === solved)
    say({ ...solved, speech: ["delighted", `${solved.speech[1]}\n${news}`] }, stones);
}

export async function hint(): Promise<void> {
  if (!(await confirmMiss(puzzle.value.view.attempt, text().gomoku.tools.hint))) return;
  const view = await askSolver({}, (game) => call("gomoku_puzzle_hint", { game }));
  if (!view) return;
  playSound("hint");
  say({ view, marks: { advice: view.point }, speech: ["calm", text().gomoku.game.advice(view.point)] });
}

export async function showSolution(): Promise<void> {
  const view = await askSolver({}, (game) => call("gomoku_puzzle_solution", { game }));
  if (!view) return;
  const { line } = view;
  const describe = text().puzzles.gomoku[view.goal === "defend" ? "defence" : "solution"];
  const words = line[0] ? describe(line[0]) : describeError({ code: "noWinningLine" });
  playSound("hint");
  say({ view, marks: { line }, speech: ["calm", words] }, line.join(" "));
}
