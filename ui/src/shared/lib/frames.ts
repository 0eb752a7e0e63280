import { batch, effect, type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** What has been deferred since the last frame. */
let deferred: (() => void)[] = [];

/**
 * Runs `work` in the frame after the next. The stage has the first frame of a move to itself, so
 * that the picked tile sets off at once; figures, sounds and announcements follow in the second.
 */
export function defer(work: () => void): void {
  // A hidden page has no frames, and a screen reader is still listening.
  if (document.hidden) work();
  else if (deferred.push(work) === 1) requestAnimationFrame(passToNextFrame);
}

/** It all runs in one callback, so that Preact renders once. */
function passToNextFrame(): void {
  const due = deferred;
  deferred = [];
  requestAnimationFrame(() =>
    batch(() => {
      for (const work of due) work();
    }),
  );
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
