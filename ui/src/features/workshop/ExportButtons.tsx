import type { WorkshopBoard } from "../../ipc/bindings.ts";
import { showError, toast } from "../../shared/app/messages.ts";
import { call } from "../../shared/backend/call.ts";
import { Button } from "../../shared/components/Button.tsx";
import { CopyButton } from "../../shared/components/CopyButton.tsx";
import { text } from "../../shared/i18n/text.ts";

export function SaveFileButton({ of }: { of: WorkshopBoard }) {
  const words = text().workshop;
  const save = async () => {
    if (await call("workshop_save_file", { of })) toast.value = { words: words.fileSaved };
  };
  return (
    <Button icon="save" action="save-file" onClick={() => save().catch(showError)}>
      {words.saveFile}
    </Button>
  );
}

export function CopyCodeButton({ of }: { of: WorkshopBoard }) {
  const code = () => call("workshop_share_code", { of });
  return <CopyButton action="copy-code" label={text().game.copyCode} content={code} />;
}
