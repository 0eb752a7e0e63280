import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { loadOverview } from "../backend/overview.ts";

export type Screen =
  | "home"
  | "campaign"
  | "classics"
  | "daily"
  | "free"
  | "game"
  | "review"
  | "editor"
  | "fold"
  | "puzzles"
  | "tile-puzzle"
  | "records"
  | "help"
  | "settings"
  | "transfer"
  | "about"
  | "workshop"
  | `workshop-${"board" | "maps" | "open" | "solution"}`
  | "gomoku"
  | `gomoku-${"classics" | "game" | "library" | "my-games" | "puzzle" | "puzzles" | "review"}`;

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

type BackOwner = "screen" | "dialog";

/** Makes Back call `handler` instead of closing the screen. Returns a function that undoes that. */
export function addBackHandler(handler: () => void, owner: BackOwner): () => void {
  // A dialog that mounts with its screen gets here first, and must still come out on top.
  const others = backHandlers.value;
  backHandlers.value = owner === "dialog" ? [...others, handler] : [handler, ...others];
  return () => {
    backHandlers.value = backHandlers.value.filter((other) => other !== handler);
  };
}

export function useBackHandler(handler: () => void, owner: BackOwner = "screen"): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => addBackHandler(() => latest.current(), owner), []);
}

const MOUSE_BACK = 3;

/** Makes Escape, a mouse's Back and Android's close the top dialog or screen, while there is one. */
export function handleBack(): void {
  const canGoBack = computed(() => stack.value.length + backHandlers.value.length > 0);
  const goBack = () => (backHandlers.value.at(-1) ?? closeScreen)();
  // MainActivity.kt sends this, and leaves the app unless it is cancelled. The web view's history
  // cannot serve: Back skips the entries that were made without a tap.
  addEventListener("androidback", (event) => {
    if (!canGoBack.value) return;
    event.preventDefault();
    goBack();
  });
  addEventListener("mouseup", ({ button }) => button === MOUSE_BACK && goBack());
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !canGoBack.value) return;
    event.preventDefault();
    if (!event.repeat) goBack();
  });
}
