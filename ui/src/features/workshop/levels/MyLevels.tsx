import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { FileProblem, LevelId, MyLevelCard } from "../../../ipc/bindings.ts";
import { showError } from "../../../shared/app/messages.ts";
import { Icon } from "../../../shared/art/Icon.tsx";
import { Sheep } from "../../../shared/art/Sheep.tsx";
import { Button, IconButton } from "../../../shared/components/Button.tsx";
import { DifficultyTag } from "../../../shared/components/Marks.tsx";
import { Thumbnail } from "../../../shared/components/Thumbnail.tsx";
import { formatNumber } from "../../../shared/i18n/format.ts";
import { text } from "../../../shared/i18n/text.ts";
import { openEditor } from "../editor/open.ts";
import { displayName, displaySize } from "../names.ts";
import { LevelMenu } from "./LevelMenu.tsx";
import { type Library, playLevel } from "./library.ts";

const LEVELS_AT_A_TIME = 60;

export function MyLevels({ library }: { library: Library }) {
  const words = text().workshop.levels;
  const chosen = useSignal<LevelId | null>(null);
  const shown = useSignal(LEVELS_AT_A_TIME);
  if (!library.listing.value) return null;
  const { levels, troubles } = library.listing.value;
  const inMenu = levels.find(({ id }) => id === chosen.value);
  const menuOf = (id: LevelId | null) => () => {
    chosen.value = id;
  };
  return (
    <section class="card stack my-levels">
      <h2>
        {words.title} {levels.length > 0 && <small>{formatNumber(levels.length)}</small>}
      </h2>
      <LoadErrors troubles={troubles} />
      {levels.length === 0 ? (
        <div class="empty-state">
          <Sheep mood="asleep" />
          <p>{words.none}</p>
        </div>
      ) : (
        <ul class="level-list">
          {levels.slice(0, shown.value).map((level) => (
            <Row key={level.id} level={level} onMenu={menuOf(level.id)} />
          ))}
        </ul>
      )}
      {levels.length > shown.value && (
        <Button action="more-levels" onClick={() => (shown.value += LEVELS_AT_A_TIME)}>
          {words.showMore}
        </Button>
      )}
      {inMenu && <LevelMenu level={inMenu} library={library} onClose={menuOf(null)} />}
    </section>
  );
}

function LoadErrors({ troubles }: { troubles: FileProblem[] }) {
  return [...new Set(troubles)].map((trouble) => (
    <p key={trouble} class="note" data-trouble={trouble}>
      <Icon name="triangle-alert" />
      {text().workshop.levels.troubles[trouble](troubles.filter((other) => other === trouble).length)}
    </p>
  ));
}

function Row({ level, onMenu }: { level: MyLevelCard; onMenu: () => void }) {
  const words = text().workshop.levels;
  const { id, size, draft, scores } = level;
  const [name, best] = [displayName(level.name), scores.top[0]];
  return (
    <li data-my-level={id}>
      <button
        type="button"
        class="button level"
        onClick={() => (draft ? openEditor({ level: id }) : playLevel(level))}
      >
        {size.tiles > 0 ? <Thumbnail of={{ custom: id }} /> : <span class="thumbnail" />}
        <span class="level-text">
          <bdi>{name}</bdi>
          <small>{displaySize(size)}</small>
          <span class="level-marks">
            {draft ? (
              <span class="tag draft">{words.draft}</span>
            ) : (
              // A blank level's difficulty is only what it aims at, which its shape may not reach.
              level.fixed && <DifficultyTag difficulty={level.difficulty} />
            )}
            {best && <small>{text().records.best(formatNumber(best.score))}</small>}
          </span>
        </span>
      </button>
      <IconButton icon="ellipsis" action="level-menu" label={words.more(name)} onClick={onMenu} />
    </li>
  );
}

export function UndoBar({ level, library }: { level: MyLevelCard; library: Library }) {
  const words = text().workshop.levels;
  const bar = useRef<HTMLDivElement>(null);
  // The focused element was removed with the level.
  useEffect(() => bar.current?.querySelector("button")?.focus(), []);
  return (
    <div ref={bar} class="card undo-bar">
      <p>{words.wasDeleted}</p>
      <Button icon="undo-2" action="undelete" onClick={() => library.undelete(level).catch(showError)}>
        {words.undo}
      </Button>
    </div>
  );
}
