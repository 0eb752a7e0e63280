import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** Becomes true once there has been no tap or key for a while, so that a stray one cannot press what opens. */
export function useInputIdle(quietMs: number, already = false): boolean {
  const settled = useSignal(already);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        settled.value = true;
      }, quietMs);
    };
    wait();
    const input = new AbortController();
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, wait, { signal: input.signal });
    return () => {
      clearTimeout(timer);
      input.abort();
    };
  }, []);
  return settled.value;
}
