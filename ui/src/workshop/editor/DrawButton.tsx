import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { report } from "../../app/messages.ts";
import type { EditorView } from "../../bindings.ts";
import { text } from "../../i18n/text.ts";
import { Mode } from "../../screens/Mode.tsx";
import { shownName } from "../names.ts";
import { loadDraft, openEditor } from "./open.ts";

/** The way into the editor: back to a draft with unsaved changes, or else to an empty board. */
export function DrawButton() {
  const words = text().editor;
  const unsaved = useSignal<EditorView | null>(null);
  useEffect(() => {
    loadDraft().then((view) => {
      unsaved.value = view.changed ? view : null;
    }, report);
  }, []);
  const draft = unsaved.value;
  return (
    <Mode
      to="editor"
      icon="pencil"
      name={draft ? words.carryOn : words.draw}
      note={draft ? `${shownName(draft.details.name)} · ${words.tiles(draft.tiles.length)}` : words.drawNote}
      onClick={() => openEditor()}
    />
  );
}
