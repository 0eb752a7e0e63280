import { useSignal } from "@preact/signals";
import type { MyLevelCard } from "../../../ipc/bindings.ts";
import { showError } from "../../../shared/app/messages.ts";
import { Button } from "../../../shared/components/Button.tsx";
import { Dialog } from "../../../shared/components/Dialog.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { Scores } from "../../records/HighScores.tsx";
import { showBoard } from "../board/opened.ts";
import { CopyCodeButton, SaveFileButton } from "../ExportButtons.tsx";
import { openEditor } from "../editor/open.ts";
import { NameDialog } from "../NameDialog.tsx";
import { displayName } from "../names.ts";
import type { Library } from "./library.ts";

interface Props {
  level: MyLevelCard;
  library: Library;
  onClose: () => void;
}

/** All that can be done with a level besides playing it. */
export function LevelMenu({ level, library, onClose }: Props) {
  const words = text().workshop.levels;
  const { id, name, draft, fixed, scores } = level;
  const renaming = useSignal(false);
  const closeAnd = (action: () => Promise<unknown>) => () => {
    onClose();
    action().catch(showError);
  };
  if (renaming.value) {
    const rename = (entered: string) => library.rename(level, entered);
    return <NameDialog title={words.rename} name={name} onSave={rename} onClose={onClose} />;
  }
  return (
    <Dialog name="level-menu" title={displayName(name)} onBack={onClose}>
      {draft && <p>{words.draftDetail}</p>}
      {scores.top.length > 0 && <Scores title={words.bestScores} table={scores} />}
      <div class="button-row">
        <Button icon="pencil" action="edit" onClick={closeAnd(() => openEditor({ level: id }))}>
          {text().editor.edit}
        </Button>
        {!draft && (
          <Button icon="search" action="check" onClick={closeAnd(() => showBoard({ level: id }))}>
            {words.check}
          </Button>
        )}
        <Button icon="text-cursor-input" action="rename" onClick={() => (renaming.value = true)}>
          {words.rename}
        </Button>
        <Button icon="copy-plus" action="duplicate" onClick={closeAnd(() => library.duplicate(level))}>
          {words.duplicate}
        </Button>
        {!(draft && fixed) && <SaveFileButton of={{ level: id }} />}
        {!draft && <CopyCodeButton of={{ level: id }} />}
        <Button icon="trash-2" look="danger" action="delete" onClick={closeAnd(() => library.delete(level))}>
          {words.delete}
        </Button>
        <Button action="close" onClick={onClose}>
          {text().common.close}
        </Button>
      </div>
    </Dialog>
  );
}
