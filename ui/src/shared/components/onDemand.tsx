import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { showError } from "../app/messages.ts";
import { closeScreen } from "../app/navigation.ts";

/** By then the first screen is up, and a player has seldom gone further. */
const PRELOAD_MS = 600;

/** A screen that a launch does not wait for. Its script is loaded soon after, or when it is opened. */
export function onDemand(load: () => Promise<FunctionComponent>): FunctionComponent {
  const loaded = signal<FunctionComponent | null>(null);
  const keep = (Screen: FunctionComponent) => {
    loaded.value = Screen;
  };
  const giveUp = (thrown: unknown) => closeScreen().finally(() => showError(thrown));
  // A failure is told when the screen is opened.
  setTimeout(() => load().then(keep, () => undefined), PRELOAD_MS);
  return () => {
    const Screen = loaded.value;
    useLayoutEffect(() => {
      if (!Screen) load().then(keep, giveUp);
    }, []);
    return Screen && <Screen />;
  };
}
