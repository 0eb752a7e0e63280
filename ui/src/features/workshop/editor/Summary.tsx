import type { DraftGrade } from "../../../ipc/bindings.ts";
import { Icon } from "../../../shared/art/Icon.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { displayName } from "../names.ts";
import { draft, show } from "./state.ts";

interface Props {
  measure: DraftGrade | undefined;
}

/** The draft's name, its count and its grade. It opens the level's details. */
export function Summary({ measure }: Props) {
  const words = text().editor;
  const { details, tiles } = draft.value;
  return (
    <button
      type="button"
      class="status-card editor-summary"
      data-action="details"
      title={words.details.title}
      onClick={show("details")}
    >
      <span class="editor-name">
        <bdi>{displayName(details.name)}</bdi>
        <Icon name="sliders-horizontal" />
      </span>
      <span class="status-figures">
        <span data-figure="count">{words.tiles(tiles.length)}</span>
        <GradeTag measure={measure} />
      </span>
    </button>
  );
}

function GradeTag({ measure }: Props) {
  const { tag, look } = describeDraft(measure);
  return (
    <span class={`tag ${look}`} data-figure="grade" data-standing={look}>
      {tag}
    </span>
  );
}

/** The draft's status, as a short label and as a sentence. */
export function describeDraft(measure: DraftGrade | undefined): {
  look: string;
  tag: string;
  full: string;
} {
  const { tiles, spare, details } = draft.value;
  const words = text().editor.standing;
  if (tiles.length === 0) return { look: "waiting", ...words.empty };
  if (spare > 0) return { look: "lacking", ...words.spare(spare) };
  if (!measure) return { look: "waiting", ...words.measuring };
  if (!measure.grade) return { look: "lacking", ...words.noWin };
  const { difficulty, fair } = measure.grade;
  const band = text().difficulty[difficulty];
  const isDealt = draft.value.fixedFaces < tiles.length;
  const missed = isDealt && difficulty !== details.difficulty && text().difficulty[details.difficulty];
  const full = words.measured(band, fair && difficulty === "wild" ? "" : text().needs[difficulty], missed);
  return { look: difficulty, tag: fair ? band : words.needsLuck, full };
}
