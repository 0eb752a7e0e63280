import { useSignal } from "@preact/signals";
import { KeysPanel } from "../../shared/components/KeysPanel.tsx";
import type { KeyRow } from "../../shared/components/KeyTable.tsx";
import { shortcutsOf, type Tool } from "../../shared/components/Tools.tsx";
import { useShortcuts } from "../../shared/lib/events.ts";

/** Listens for the tools' keys and any `others`. Returns the list of keys while `?` has it open. */
export function usePuzzleKeys(rows: KeyRow[], tools: Tool[], others: Record<string, () => void> = {}) {
  const shown = useSignal(false);
  const show = (isShown: boolean) => () => {
    shown.value = isShown;
  };
  useShortcuts({ ...shortcutsOf(tools), ...others, "?": show(true) });
  return shown.value && <KeysPanel rows={rows} tools={tools} onClose={show(false)} />;
}
