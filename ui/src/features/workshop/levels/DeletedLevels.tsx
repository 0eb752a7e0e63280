import { useSignal } from "@preact/signals";
import type { MyLevelCard } from "../../../ipc/bindings.ts";
import { askToConfirm, showError } from "../../../shared/app/messages.ts";
import { Button, IconButton } from "../../../shared/components/Button.tsx";
import { formatNumber } from "../../../shared/i18n/format.ts";
import { text } from "../../../shared/i18n/text.ts";
import { displayName, displaySize } from "../names.ts";
import type { Library } from "./library.ts";

/** The levels that were deleted, which stay until they are brought back or deleted for good. */
export function DeletedLevels({ library }: { library: Library }) {
  const words = text().workshop.levels.bin;
  const open = useSignal(false);
  const levels = library.listing.value?.deleted ?? [];
  if (levels.length === 0) return null;
  const purge = async (level: MyLevelCard) => {
    const detail = words.purge.detail(displayName(level.name));
    if (await askToConfirm({ ...words.purge, detail })) await library.purge(level).catch(showError);
  };
  if (!open.value) {
    return (
      <Button icon="trash-2" action="deleted-levels" onClick={() => (open.value = true)}>
        {`${words.title} · ${formatNumber(levels.length)}`}
      </Button>
    );
  }
  return (
    <section class="card stack">
      <h2>{words.title}</h2>
      <ul class="stack action-rows">
        {levels.map((level) => (
          <li key={level.id} data-deleted-level={level.id}>
            <div>
              <b>
                <bdi>{displayName(level.name)}</bdi>
              </b>
              <small>{displaySize(level.size)}</small>
            </div>
            <Button action="restore" onClick={() => library.undelete(level).catch(showError)}>
              {words.restore}
            </Button>
            <IconButton icon="trash-2" action="purge" label={words.purge.yes} onClick={() => purge(level)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
