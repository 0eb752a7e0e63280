import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { report } from "../../../shared/app/messages.ts";
import { Mode } from "../../../shared/components/Mode.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { loadDraft, openEditor } from "./open.ts";

/** The way into the editor: back to a draft with unsaved changes, or else to an empty board. */
export function DrawButton() {
  const words = text().editor;
  const unsavedTiles = useSignal(0);
  useEffect(() => {
    loadDraft().then(({ changed, tiles }) => {
      unsavedTiles.value = changed ? tiles.length : 0;
    }, report);
  }, []);
  const tiles = unsavedTiles.value;
  const [name, note] = tiles > 0 ? [words.carryOn, words.tiles(tiles)] : [words.draw, words.drawNote];
  return <Mode to="editor" icon="pencil" name={name} note={note} onClick={() => openEditor()} />;
}
