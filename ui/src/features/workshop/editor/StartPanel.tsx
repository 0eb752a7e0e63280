import { useSignal } from "@preact/signals";
import type { LayoutRef } from "../../../ipc/bindings.ts";
import { overview } from "../../../shared/backend/overview.ts";
import { Button } from "../../../shared/components/Button.tsx";
import { Choice } from "../../../shared/components/Fields.tsx";
import { Thumbnail } from "../../../shared/components/Thumbnail.tsx";
import { boardName, text } from "../../../shared/i18n/text.ts";
import { openEditor } from "./open.ts";
import { Panel } from "./Panels.tsx";

type Category = "shapes" | "classic" | "campaign";

/** Begins a new draft, from nothing or from any built-in board. */
export function StartPanel() {
  const words = text().editor.start;
  const category = useSignal<Category>("shapes");
  const { patterns, classics, campaign } = overview().catalogue;
  const levels = category.value === "classic" ? classics : campaign.flatMap((chapter) => chapter.levels);
  const boards: { id: string; of: LayoutRef }[] =
    category.value === "shapes"
      ? patterns.map(({ id }) => ({ id, of: { pattern: id } }))
      : levels.map(({ id }) => ({ id, of: { level: id } }));
  const categories: [Category, string][] = [
    ["shapes", words.shapes],
    ["classic", text().modes.classic],
    ["campaign", text().modes.campaign],
  ];
  return (
    <Panel name="start" title={words.title}>
      <Button icon="square-plus" action="blank" onClick={() => openEditor("blank")}>
        {words.blank}
      </Button>
      <Choice
        name="shelf"
        legend={words.builtIn}
        options={categories}
        value={category.value}
        onChange={(chosen) => {
          category.value = chosen;
        }}
      />
      <div key={category.value} class="editor-boards">
        {boards.map(({ id, of }) => (
          <button
            key={id}
            type="button"
            class="button"
            data-board={id}
            onClick={() => openEditor({ builtIn: of })}
          >
            <Thumbnail of={of} />
            <span>{boardName(id)}</span>
          </button>
        ))}
      </div>
    </Panel>
  );
}
