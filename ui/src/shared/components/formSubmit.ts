import { useSignal } from "@preact/signals";
import { asCommandError } from "../backend/call.ts";
import { describeError } from "../i18n/text.ts";

/** Runs a form's commands one at a time, and keeps the last one's error message. */
export function useFormSubmit() {
  const problem = useSignal("");
  const busy = useSignal(false);
  const attempt = async (work: () => Promise<unknown>) => {
    if (busy.value) return;
    busy.value = true;
    problem.value = "";
    try {
      await work();
    } catch (thrown) {
      const error = asCommandError(thrown);
      if (error.code !== "cancelled") problem.value = describeError(error);
    } finally {
      busy.value = false;
    }
  };
  return { problem, attempt };
}
