import { batch, effect, type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/**
 * The stage has the first frame of a move to itself, so that the picked tile sets off at once. All else
 * that shows follows in the second, and sounds and a screen reader's words in the third.
 */
const FRAMES = { shown: 2, heard: 3 };
type Turn = keyof typeof FRAMES;

/** The work for each of the next frames. */
const due: ((() => void)[] | undefined)[] = [];

export function defer(work: () => void, turn: Turn = "shown"): void {
  // A hidden page has no frames, and a screen reader is still listening.
  if (document.hidden) work();
  else dueIn(FRAMES[turn]).push(work);
}

function dueIn(frames: number): (() => void)[] {
  if (due.length === 0) requestAnimationFrame(runFrame);
  const works = due[frames - 1] ?? [];
  due[frames - 1] = works;
  return works;
}

/** It all runs in one batch, so that Preact renders once. */
function runFrame(): void {
  const works = due.shift() ?? [];
  if (due.length > 0) requestAnimationFrame(runFrame);
  batch(() => {
    for (const work of works) work();
  });
}

/** Like `useComputed`, but each change is deferred. */
export function useDeferred<T>(compute: () => T, turn?: Turn): ReadonlySignal<T> {
  const latest = useComputed(compute);
  const shown = useSignal(latest.peek());
  useLayoutEffect(
    () =>
      effect(() => {
        const { value } = latest;
        defer(() => {
          shown.value = value;
        }, turn);
      }),
    [],
  );
  return shown;
}

/** Shorter than a screen reader takes to tell of a move. */
const REST_MS = 500;

/** Follows a signal once it has stopped changing. It is for what nobody can read between quick moves. */
export function useAtRest<T>(latest: ReadonlySignal<T>): ReadonlySignal<T> {
  const shown = useSignal(latest.peek());
  useLayoutEffect(
    () =>
      effect(() => {
        const { value } = latest;
        const timer = setTimeout(() => {
          shown.value = value;
        }, REST_MS);
        return () => clearTimeout(timer);
      }),
    [latest],
  );
  return shown;
}
