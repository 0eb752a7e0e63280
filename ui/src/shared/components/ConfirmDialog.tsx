import { pendingConfirmation } from "../app/messages.ts";
import { text } from "../i18n/text.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

/** Asks before something is thrown away. The safe answer comes first, and has the focus. */
export function ConfirmDialog() {
  if (!pendingConfirmation.value) return null;
  const { title, detail, yes, harmless, answer } = pendingConfirmation.value;
  return (
    <Dialog name="question" title={title} mood="thinking" onBack={() => answer(false)}>
      <p>{detail}</p>
      <div class="button-row">
        <Button action="no" onClick={() => answer(false)}>
          {text().common.cancel}
        </Button>
        <Button action="yes" look={harmless ? "plain" : "danger"} onClick={() => answer(true)}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
