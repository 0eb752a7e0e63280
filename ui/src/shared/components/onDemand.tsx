import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { showError } from "../app/messages.ts";
import { closeScreen } from "../app/navigation.ts";

/** By then the first screen has been painted, and a player has seldom gone further. */
const PRELOAD_MS = 500;

const loaders: (() => Promise<void>)[] = [];

/** Call it once the first screen is rendered. A failure is told when its screen is opened. */
export function preloadScreens(): void {
  setTimeout(() => Promise.allSettled(loaders.map((load) => load())), PRELOAD_MS);
}

/** A screen that a launch does not wait for. Its script is loaded soon after, or when it is opened. */
export function onDemand(importScreen: () => Promise<FunctionComponent>): FunctionComponent {
  const loaded = signal<FunctionComponent | null>(null);
  const load = async () => {
    loaded.value = await importScreen();
  };
  loaders.push(load);
  return () => {
    const Screen = loaded.value;
    useLayoutEffect(() => {
      if (Screen) return;
      let isOpen = true;
      load().catch((thrown: unknown) => {
        if (isOpen) closeScreen().finally(() => showError(thrown));
      });
      return () => {
        isOpen = false;
      };
    }, []);
    return Screen && <Screen />;
  };
}
