import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Backup } from "../../ipc/bindings.ts";
import { askToConfirm, showError } from "../../shared/app/messages.ts";
import { call } from "../../shared/backend/call.ts";
import { Button, IconButton } from "../../shared/components/Button.tsx";
import { formatMoment } from "../../shared/i18n/format.ts";
import { text } from "../../shared/i18n/text.ts";
import { failure, offerBackup } from "./offer.ts";

export function Backups() {
  const words = text().transfer.backups;
  const backups = useSignal<Backup[]>([]);
  const list = async () => {
    backups.value = await call("list_backups", {});
  };
  // A failure may have left a backup, or have been about one that is gone.
  useEffect(() => void list().catch(showError), [failure.value]);
  const remove = async (backup: Backup) => {
    const detail = words.delete.detail(formatMoment(backup.time));
    if (await askToConfirm({ ...words.delete, detail }))
      await call("delete_backup", { backup }).finally(list).catch(showError);
  };
  return (
    <section class="card stack">
      <h2>{words.title}</h2>
      <p>{words.about}</p>
      {backups.value.length === 0 && <small>{words.none}</small>}
      <ul class="stack action-rows">
        {backups.value.map((backup) => (
          <li key={`${backup.before} ${backup.time}`}>
            <div>
              <b>{backup.before ? words.before[backup.before] : words.interrupted}</b>
              <small>{formatMoment(backup.time)}</small>
            </div>
            <Button action="restore" onClick={() => offerBackup(backup)}>
              {words.restore}
            </Button>
            <IconButton
              icon="trash-2"
              action="delete"
              label={words.delete.yes}
              onClick={() => remove(backup)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
