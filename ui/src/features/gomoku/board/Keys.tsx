import { Button } from "../../../shared/components/Button.tsx";
import { Dialog } from "../../../shared/components/Dialog.tsx";
import { KeyTable } from "../../../shared/components/KeyTable.tsx";
import type { Tool } from "../../../shared/components/Tools.tsx";
import { text } from "../../../shared/i18n/text.ts";

export type KeyRow = [key: string, does: string];

/** The keys of a board on which stones are played. */
export function playingKeys(): KeyRow[] {
  const words = text().gomoku.keys;
  return [
    [text().keys.arrows, words.move],
    ["Enter", words.place],
  ];
}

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
