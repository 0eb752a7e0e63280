import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { DraftGrade } from "../../../ipc/bindings.ts";
import { showError } from "../../../shared/app/messages.ts";
import { asCommandError, call } from "../../../shared/backend/call.ts";
import { draft } from "./state.ts";

/** How long the draft must stay unchanged before it is measured. */
const DEBOUNCE_MS = 250;

/** The grade of the draft as it now is, once that is known. It never delays an edit. */
export function useMeasure(): DraftGrade | undefined {
  const { revision, spare, tiles } = draft.value;
  const measured = useSignal<DraftGrade | undefined>(undefined);
  useEffect(() => {
    if (tiles.length === 0 || spare > 0) return;
    let wanted = true;
    const measure = async () => {
      try {
        const reply = await call("editor_measure", {});
        if (wanted) measured.value = reply;
      } catch (thrown) {
        // A later edit may have left a tile count that is not a multiple of three.
        if (wanted && !["spareTiles", "nothingDrawn"].includes(asCommandError(thrown).code))
          showError(thrown);
      }
    };
    const timer = setTimeout(measure, DEBOUNCE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [revision]);
  useEffect(() => () => void call("editor_stop_measuring", {}).catch(showError), []);
  return measured.value?.revision === revision ? measured.value : undefined;
}
