import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Pen, SketchPoint, Spot } from "../../../ipc/bindings.ts";
import { showError } from "../../../shared/app/messages.ts";
import { call } from "../../../shared/backend/call.ts";
import { draft, pen } from "./state.ts";

/** Where the mouse, a resting finger or the keyboard's cursor points. */
const aimedAt = signal<SketchPoint | null>(null);

export function aimAt(point: SketchPoint | null): void {
  if (point?.x !== aimedAt.value?.x || point?.y !== aimedAt.value?.y) aimedAt.value = point;
}

/** Asks Rust which tiles a press would add or remove, one request at a time. */
export function useAim(): Spot[] {
  const spots = useSignal<Spot[]>([]);
  const questions = useRef<{ next?: { pen: Pen; at: SketchPoint }; busy?: boolean }>({}).current;
  const askAll = async () => {
    questions.busy = true;
    for (let asked = questions.next; asked; asked = questions.next) {
      questions.next = undefined;
      const reply = await call("editor_aim", asked).catch(showError);
      if (aimedAt.peek()) spots.value = reply ?? [];
    }
    questions.busy = false;
  };
  useSignalEffect(() => {
    const at = aimedAt.value;
    questions.next = at && draft.value ? { pen: pen(), at } : undefined;
    if (!at) spots.value = [];
    else if (!questions.busy) askAll();
  });
  return spots.value;
}
