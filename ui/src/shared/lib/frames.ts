import { effect, type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/**
 * All that a pick changes takes a slow phone two or three frames to draw. So the tile sets off
 * alone, and each of these parts follows it by so many frames. Light frames lie between the heavy
 * ones, to take up what those overrun.
 */
const FRAME_DELAYS = { click: 1, board: 2, chime: 3, figures: 4, speech: 6, sheep: 7 };

type Part = keyof typeof FRAME_DELAYS;

export function defer(part: Part, work: () => void): void {
  const wait = (frames: number) => requestAnimationFrame(() => (frames > 0 ? wait(frames - 1) : work()));
  // A hidden page has no frames, and a screen reader is still listening.
  if (document.hidden) work();
  else wait(FRAME_DELAYS[part]);
}

/** Like `useComputed`, but each change shows only in the part's own frame. */
export function useDeferred<T>(part: Part, compute: () => T): ReadonlySignal<T> {
  const latest = useComputed(compute);
  const shown = useSignal(latest.peek());
  useLayoutEffect(
    () =>
      effect(() => {
        const { value } = latest;
        defer(part, () => {
          shown.value = value;
        });
      }),
    [],
  );
  return shown;
}
