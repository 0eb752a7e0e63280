import { ModeButton } from "../../shared/components/ModeButton.tsx";
import { Page } from "../../shared/components/Page.tsx";
import { text } from "../../shared/i18n/text.ts";
import { ContinueMode } from "../play/Continue.tsx";
import { DrawButton } from "./editor/DrawButton.tsx";
import { DeletedLevels } from "./levels/DeletedLevels.tsx";
import { useLibrary } from "./levels/library.ts";
import { MyLevels, UndoBar } from "./levels/MyLevels.tsx";
import { usePastedMaps } from "./open/maps.ts";

export function Hub() {
  const words = text().workshop;
  const library = useLibrary();
  const deleted = library.deleted.value.at(-1);
  usePastedMaps();
  return (
    <Page
      name="workshop"
      title={words.title}
      footer={deleted && <UndoBar key={deleted.id} level={deleted} library={library} />}
    >
      <ContinueMode mode="workshop" />
      <div class="modes">
        <DrawButton />
        <ModeButton to="workshop-open" icon="folder-open" name={words.open.title} note={words.open.note} />
      </div>
      <MyLevels library={library} />
      <DeletedLevels library={library} />
    </Page>
  );
}
