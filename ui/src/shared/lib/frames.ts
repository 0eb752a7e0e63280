import { batch, effect, type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** The work for the next frame, and for the one after it. */
const due: (() => void)[][] = [];

/**
 * Runs `work` in the frame after the next. The picked tile and those that it frees have the first frame
 * of a move to themselves, so that it sets off at once; all else follows in the second.
 */
export function defer(work: () => void): void {
  // A hidden page has no frames, and a screen reader is still listening.
  if (document.hidden) {
    work();
    return;
  }
  if (due.length === 0) requestAnimationFrame(runFrame);
  while (due.length < 2) due.push([]);
  due[1]?.push(work);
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
export function useDeferred<T>(compute: () => T): ReadonlySignal<T> {
  const latest = useComputed(compute);
  const shown = useSignal(latest.peek());
  useLayoutEffect(
    () =>
      effect(() => {
        const { value } = latest;
        defer(() => {
          shown.value = value;
        });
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
