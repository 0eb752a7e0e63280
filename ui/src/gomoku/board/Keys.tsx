import { Button } from "../../components/Button.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import type { Tool } from "../../components/Tools.tsx";
import { text } from "../../i18n/text.ts";
import { KeyTable } from "../../play/Panels.tsx";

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
