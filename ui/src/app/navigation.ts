import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { loadOverview } from "./overview.ts";

export type Screen =
  | "home"
  | "campaign"
  | "classics"
  | "daily"
  | "free"
  | "game"
  | "review"
  | "records"
  | "help"
  | "settings"
  | "about"
  | "gomoku"
  | `gomoku-${"game" | "library" | "puzzle" | "puzzles" | "review"}`;

/** The screens open above Home. */
const stack = signal<Screen[]>([]);
/** What dialogs and screens want Back to do in place of closing the screen; the last one wins. */
const backHandlers = signal<(() => void)[]>([]);

export const screen = computed(() => stack.value.at(-1) ?? "home");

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

/**
 * Makes Escape and Android's Back close the top dialog or screen. Back walks the web view's history
 * and leaves the app at its start, so one entry is kept there while there is something to close.
 */
export function handleBack(): void {
  const canGoBack = computed(() => stack.value.length + backHandlers.value.length > 0);
  const goBack = () => (backHandlers.value.at(-1) ?? closeScreen)();
  let entry: "absent" | "present" | "leaving" = "absent";
  const keepEntry = () => {
    const wanted = canGoBack.value;
    if (wanted && entry === "absent") {
      entry = "present";
      history.pushState(null, "");
    } else if (!wanted && entry === "present") {
      entry = "leaving";
      history.back();
    }
  };
  effect(keepEntry);
  addEventListener("popstate", () => {
    const byPlayer = entry === "present";
    entry = "absent";
    if (byPlayer) goBack();
    keepEntry();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !canGoBack.value) return;
    event.preventDefault();
    if (!event.repeat) goBack();
  });
}
