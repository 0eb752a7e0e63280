/** The tile puzzle on screen. */

import { batch, computed, signal } from "@preact/signals";
import type {
  Failure,
  GameId,
  PuzzleMode,
  TileId,
  TilePuzzleTheme,
  TilePuzzleView,
  View,
} from "../../../ipc/bindings.ts";
import { clearMessages, showError } from "../../../shared/app/messages.ts";
import { goTo } from "../../../shared/app/navigation.ts";
import { asCommandError, call } from "../../../shared/backend/call.ts";
import { settings } from "../../../shared/backend/overview.ts";
import { enqueue } from "../../../shared/backend/queue.ts";
import { playSound } from "../../../shared/feedback/sound.ts";
import { text } from "../../../shared/i18n/text.ts";
import type { Scene } from "../../../stage/scene.ts";
import { Playback } from "../../play/playback.ts";
import { reactToEvents, reactToRefusal, say, speech } from "../../play/reactions.ts";
import { describeStake } from "../attempt.ts";
import { describeFailure, describeState, describeTask } from "./commentary.ts";

class Solution extends Playback {
  readonly length;

  constructor(
    private readonly game: GameId,
    moves: number,
    first: Scene,
  ) {
    super(first);
    this.length = signal(moves);
  }

  protected frame(step: number) {
    return call("tile_puzzle_frame", { game: this.game, step });
  }
}

const shown = signal<TilePuzzleView | null>(null);
/** The theme that was chosen, which Next keeps to. */
export const theme = signal<TilePuzzleTheme | null>(null);

/** The position before the pick that lost, once it is shown in place of the board. */
export const mistake = signal<Scene | null>(null);
export const solution = signal<Solution | null>(null);

export const puzzle = computed(() => {
  if (!shown.value) throw new Error("no puzzle is shown");
  return shown.value;
});
export const puzzleId = computed(() => puzzle.value.attempt.game);
export const puzzleFaces = computed(() => settings.value.faces ?? puzzle.value.faces);
const isTurningPoint = computed(() => puzzle.value.goal !== null);
export const scene = computed((): Scene => {
  const current = solution.value?.scene.value ?? mistake.value ?? { ...puzzle.value, marked: null };
  return isTurningPoint.value ? current : { ...current, view: withoutPiles(current.view) };
});

/** A pile's edge and number stand for hidden tiles, and a puzzle has none. */
function withoutPiles(view: View): View {
  const board = view.board.map((tile) => ({ ...tile, sight: tile.sight && { ...tile.sight, height: 1 } }));
  return { ...view, board };
}

function show(view: TilePuzzleView): void {
  solution.value?.pause();
  batch(() => {
    shown.value = view;
    mistake.value = null;
    solution.value = null;
    clearMessages();
    say(describeState(view) || describeTask(view));
    goTo("tile-puzzle");
  });
  playSound("deal");
}

export function openTilePuzzle(mode: PuzzleMode, chosen: TilePuzzleTheme | null = null): Promise<void> {
  theme.value = chosen;
  return enqueue(() => call("tile_puzzle_open", { mode, theme: chosen })).then(show, showError);
}

export function openNext(): Promise<void> {
  return openTilePuzzle(puzzle.value.attempt.mode, theme.value);
}

export function restart(): Promise<void> {
  const game = puzzleId.value;
  return enqueue(() => call("tile_puzzle_restart", { game })).then(show, showError);
}

/** Queues a pick, and resolves to whether it was made. */
export function pick(id: TileId): Promise<boolean> {
  const game = puzzleId.value;
  return enqueue(async () => {
    if (mistake.value || solution.value) return false;
    try {
      const turn = await call("pick", { game, id });
      if ("attempt" in turn) showPick(turn);
      return true;
    } catch (thrown) {
      reactToRefusal(asCommandError(thrown));
      return false;
    }
  });
}

function showPick(turn: TilePuzzleView): void {
  const { view, events, status, attempt } = turn;
  const words = describeState(turn);
  shown.value = turn;
  speech.value = words ? { words, warning: false } : null;
  reactToEvents(
    events,
    view,
    puzzleFaces.value,
    status === "playing" ? [words] : [words, describeStake(attempt)],
  );
  // A turning point ends while its game goes on.
  if (status !== view.status) playSound(status === "won" ? "win" : "lose");
}

/** Shows the pick that lost, where one has. Returns whether it did. */
async function showFailure(game: GameId, failure: Failure | null): Promise<boolean> {
  if (!failure) return false;
  const { view } = await call("tile_puzzle_frame", { game, step: failure.pick });
  mistake.value = { view, events: [], marked: failure.tile };
  say(describeFailure(failure, puzzleFaces.value));
  return true;
}

/** After a loss, goes back to the pick that lost. */
export function explainLoss(): Promise<void> {
  const game = puzzleId.value;
  return enqueue(async () => {
    if (puzzleId.value !== game || mistake.value || solution.value) return;
    await showFailure(game, (await call("tile_puzzle_review", { game })).failure);
  }).catch(showError);
}

/** Someone who gives up a position that is already lost is first shown where they lost it. */
export function showSolution(): Promise<void> {
  const game = puzzleId.value;
  return enqueue(async () => {
    const givesUp = puzzle.value.attempt.atStake;
    const { attempt, failure, moves } = await call("tile_puzzle_review", { game });
    shown.value = { ...puzzle.value, attempt, events: [] };
    if (givesUp && (await showFailure(game, failure))) return;
    solution.value?.pause();
    solution.value = new Solution(game, moves, { ...scene.value, events: [], marked: null });
    solution.value.seek(failure?.pick ?? 0);
    say(text().puzzles.tiles.solution);
  }).catch(showError);
}
