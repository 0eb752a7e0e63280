import { useInputIdle } from "../../shared/lib/inputIdle.ts";
import { scene } from "./session.ts";

const SETTLE_MS = 550;

/** Whether a game's last tile has landed and the tapping has stopped, so that no stray tap presses what follows. */
export function useSettled(): boolean {
  return useInputIdle(SETTLE_MS, scene.peek().events.length === 0);
}
