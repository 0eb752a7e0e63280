import { useSignal } from "@preact/signals";
import { Button } from "../../../shared/components/Button.tsx";
import { Dialog } from "../../../shared/components/Dialog.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { NameDialog } from "../NameDialog.tsx";
import { displayName } from "../names.ts";
import { setDetails } from "./edits.ts";
import { save } from "./open.ts";
import { draft, levelAtStake } from "./state.ts";

/** Asks what Save should do with a draft that no longer looks like the level that it came from. */
export function ReplaceDialog() {
  const naming = useSignal(false);
  if (!levelAtStake.value) return null;
  const { name, scores } = levelAtStake.value;
  const { saveAsNew, ask, details } = text().editor;
  const close = () => {
    levelAtStake.value = null;
    naming.value = false;
  };
  if (naming.value) {
    const saveAs = (entered: string) => setDetails({ name: entered }).then(() => save("asNew"));
    return <NameDialog title={details.naming} name="" onSave={saveAs} onClose={close} />;
  }
  // Two levels of one name could not be told apart in the list.
  const keepBoth = () => {
    naming.value = draft.value.details.name === name;
    if (!naming.value) save("asNew");
  };
  return (
    <Dialog name="replace-level" title={ask.level.title} mood="thinking" onBack={close}>
      <p>{(scores ? ask.level.detailWithScores : ask.level.detail)(displayName(name))}</p>
      <Button icon="copy-plus" look="primary" action="save-as-new" onClick={keepBoth}>
        {saveAsNew}
      </Button>
      <div class="button-row">
        <Button action="no" onClick={close}>
          {text().common.cancel}
        </Button>
        <Button action="overwrite" look="danger" onClick={() => save("overwrite")}>
          {ask.level.yes}
        </Button>
      </div>
    </Dialog>
  );
}
