import { text } from "../i18n/text.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { type KeyRow, KeyTable } from "./KeyTable.tsx";
import type { Tool } from "./Tools.tsx";

export function KeysPanel({ rows, tools, onClose }: { rows: KeyRow[]; tools: Tool[]; onClose: () => void }) {
  const { keys, common } = text();
  const toolRows = tools.map(({ key, label }): KeyRow => [key, label]);
  return (
    <Dialog name="keys" title={keys.title} onBack={onClose}>
      <KeyTable rows={[...rows, ...toolRows, ["Esc", common.back], ["?", keys.list]]} />
      <Button action="close" onClick={onClose}>
        {common.close}
      </Button>
    </Dialog>
  );
}
