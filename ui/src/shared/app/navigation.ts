import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { loadOverview } from "../backend/overview.ts";
import { claimBack } from "./android.ts";

export type Screen =
  | "home"
  | "campaign"
  | "classics"
  | "daily"
  | "free"
  | "game"
  | "review"
  | "editor"
  | "records"
  | "help"
  | "settings"
  | "transfer"
  | "about"
  | "workshop"
  | `workshop-${"board" | "maps" | "open" | "solution"}`
  | "gomoku"
  | `gomoku-${"game" | "library" | "puzzle" | "puzzles" | "review"}`;

/** The screens open above Home. */
const stack = signal<Screen[]>([]);
/** What dialogs and screens want Back to do in place of closing the screen; the last one wins. */
const backHandlers = signal<(() => void)[]>([]);

export const screen = computed(() => stack.value.at(-1) ?? "home");

export function isOpen(target: Screen): boolean {
  return stack.value.includes(target);
}

/** Opens a screen, or returns to it if it is open already. */
export function goTo(target: Screen): void {
  const at = stack.value.indexOf(target);
  stack.value = at < 0 ? [...stack.value, target] : stack.value.slice(0, at + 1);
}

export async function closeScreen(): Promise<void> {
  const closing = stack.value;
  await loadOverview();
  if (stack.value === closing) stack.value = closing.slice(0, -1);
}

export function useBackHandler(handler: () => void, owner: "screen" | "dialog" = "screen"): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const mine = () => latest.current();
    // A dialog that mounts with its screen gets here first, and must still come out on top.
    backHandlers.value = owner === "dialog" ? [...backHandlers.value, mine] : [mine, ...backHandlers.value];
    return () => {
      backHandlers.value = backHandlers.value.filter((other) => other !== mine);
    };
  }, []);
}

const MOUSE_BACK = 3;

/** Makes Escape, a mouse's Back and Android's close the top dialog or screen, while there is one. */
export function handleBack(): void {
  const canGoBack = computed(() => stack.value.length + backHandlers.value.length > 0);
  const goBack = () => (backHandlers.value.at(-1) ?? closeScreen)();
  effect(() => void claimBack(canGoBack.value ? goBack : null));
  addEventListener("mouseup", ({ button }) => button === MOUSE_BACK && goBack());
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !canGoBack.value) return;
    event.preventDefault();
    if (!event.repeat) goBack();
  });
}
