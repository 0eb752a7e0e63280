import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { showError } from "../../../shared/app/messages.ts";
import { ModeButton } from "../../../shared/components/ModeButton.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { loadDraft, openEditor } from "./open.ts";

/** Opens the editor: on a draft with unsaved changes, or else on an empty board. */
export function DrawButton() {
  const words = text().editor;
  const unsavedTiles = useSignal(0);
  useEffect(() => {
    loadDraft().then(({ changed, tiles }) => {
      unsavedTiles.value = changed ? tiles.length : 0;
    }, showError);
  }, []);
  const tiles = unsavedTiles.value;
  const [name, note] = tiles > 0 ? [words.carryOn, words.tiles(tiles)] : [words.draw, words.drawNote];
  return <ModeButton to="editor" icon="pencil" name={name} note={note} onClick={() => openEditor()} />;
}
