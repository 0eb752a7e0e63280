import { Button } from "../../../shared/components/Button.tsx";
import { Dialog } from "../../../shared/components/Dialog.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { displayName } from "../names.ts";
import { save } from "./open.ts";
import { levelAtStake } from "./state.ts";

/** Asks what Save should do with a draft that no longer looks like the level that it came from. */
export function ReplaceDialog() {
  if (!levelAtStake.value) return null;
  const { name, scores } = levelAtStake.value;
  const { saveAsNew, ask } = text().editor;
  const close = () => {
    levelAtStake.value = null;
  };
  return (
    <Dialog name="replace-level" title={ask.level.title} mood="thinking" onBack={close}>
      <p>{(scores ? ask.level.detailWithScores : ask.level.detail)(displayName(name))}</p>
      <Button icon="copy-plus" look="primary" action="save-as-new" onClick={() => save("asNew")}>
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
