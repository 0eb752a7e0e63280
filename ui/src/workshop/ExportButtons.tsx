import { call } from "../app/commands.ts";
import { report, toast } from "../app/messages.ts";
import type { Piece } from "../bindings.ts";
import { Button } from "../components/Button.tsx";
import { CopyButton } from "../components/CopyButton.tsx";
import { text } from "../i18n/text.ts";

export function SaveFileButton({ of }: { of: Piece }) {
  const words = text().workshop;
  const save = async () => {
    if (await call("workshop_save_file", { of })) toast.value = { words: words.fileSaved };
  };
  return (
    <Button icon="save" action="save-file" onClick={() => save().catch(report)}>
      {words.saveFile}
    </Button>
  );
}

export function CopyCodeButton({ of }: { of: Piece }) {
  const code = () => call("workshop_share_code", { of });
  return <CopyButton action="copy-code" label={text().game.copyCode} content={code} />;
}
