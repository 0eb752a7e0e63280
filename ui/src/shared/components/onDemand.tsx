import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { showError } from "../app/messages.ts";

/** A screen whose script is loaded when it is first opened, so that a launch need not wait for it. */
export function onDemand(load: () => Promise<FunctionComponent>): FunctionComponent {
  const loaded = signal<FunctionComponent | null>(null);
  const keep = (Screen: FunctionComponent) => {
    loaded.value = Screen;
  };
  return () => {
    const Screen = loaded.value;
    useLayoutEffect(() => {
      if (!Screen) load().then(keep, showError);
    }, []);
    return Screen && <Screen />;
  };
}
