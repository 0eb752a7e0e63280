import { effect, type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/**
 * All that a pick changes takes a slow phone two or three frames to draw. So the tile sets off
 * alone, and each of these parts follows it by so many frames.
 */
const FRAMES_BEHIND = { board: 1, chime: 2, figures: 3, sheep: 4 };

type Part = keyof typeof FRAMES_BEHIND;

export function inFrameOf(part: Part, work: () => void): void {
  const wait = (frames: number) => requestAnimationFrame(() => (frames > 0 ? wait(frames - 1) : work()));
  // A hidden page has no frames, and a screen reader is still listening.
  if (document.hidden) work();
  else wait(FRAMES_BEHIND[part]);
}

/** Like `useComputed`, but each change shows only in the part's own frame. */
export function useBehind<T>(part: Part, compute: () => T): ReadonlySignal<T> {
  const latest = useComputed(compute);
  const shown = useSignal(latest.peek());
  useLayoutEffect(
    () =>
      effect(() => {
        const { value } = latest;
        inFrameOf(part, () => {
          shown.value = value;
        });
      }),
    [],
  );
  return shown;
}
