import { computed, signal } from "@preact/signals";
import { call } from "../app/commands.ts";
import { report } from "../app/messages.ts";
import { inTurn } from "../app/queue.ts";
import type { GameId, Review } from "../bindings.ts";
import type { Scene } from "../stage/Stage.tsx";

const STEP_MS = 480;

/** A place in a finished game, or on the winning line that branches from it. */
export class Timeline {
  readonly scene;
  /** Moves from the start of the game, on either branch. */
  readonly step = signal(0);
  readonly winning = signal(false);
  readonly playing = signal(false);
  readonly length = computed(() => {
    const { moves, turning } = this.review;
    return this.winning.value && turning ? turning.moves + turning.lineLength : moves.length;
  });
  private timer: ReturnType<typeof setInterval> | undefined;
  private requests = 0;

  constructor(
    private readonly game: GameId,
    readonly review: Review,
    last: Scene,
  ) {
    this.scene = signal(last);
    this.seek(review.turning?.moves ?? 0);
  }

  seek(wanted: number): void {
    const step = Math.max(0, Math.min(wanted, this.length.value));
    const isNext = step === this.step.value + 1;
    const request = ++this.requests;
    this.step.value = step;
    inTurn(async () => {
      // Dragging the slider asks for more frames than are worth drawing.
      if (request !== this.requests) return;
      const { view, events, next } = await this.frame(step);
      this.scene.value = { view, events: isNext ? events : [], marked: next };
    }).catch(report);
  }

  /** Goes to the turning point, on the branch given. */
  branch(winning: boolean): void {
    this.pause();
    this.winning.value = winning;
    this.seek(this.review.turning?.moves ?? 0);
    if (winning) this.play();
  }

  play(): void {
    this.pause();
    if (this.step.value === this.length.value) this.seek(0);
    this.playing.value = true;
    this.timer = setInterval(() => {
      this.seek(this.step.value + 1);
      if (this.step.value === this.length.value) this.pause();
    }, STEP_MS);
  }

  pause(): void {
    clearInterval(this.timer);
    this.playing.value = false;
  }

  private frame(step: number) {
    const { game } = this;
    const pastTurn = step - (this.review.turning?.moves ?? 0);
    if (this.winning.value && pastTurn >= 0) return call("review_winning", { game, step: pastTurn });
    return call("review_played", { game, step });
  }
}
