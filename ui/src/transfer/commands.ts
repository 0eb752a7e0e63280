import type { Backup, Comparison } from "../bindings.ts";

type Nothing = Record<string, never>;

export interface TransferCommands {
  export_progress: [Nothing, boolean];
  offer_import: [Nothing, Comparison | null];
  offer_backup: [{ backup: Backup }, Comparison];
  offer_reset: [{ levelsToo: boolean }, Comparison];
  accept_offer: [Nothing, null];
  decline_offer: [Nothing, null];
  list_backups: [Nothing, Backup[]];
  delete_backup: [{ backup: Backup }, null];
}
