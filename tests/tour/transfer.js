import { join } from "node:path";
import { root } from "../support/project.js";

export const EXPORT = join(root, "crates/app/tests/fixtures/export-1.json");

export const TRANSFER = {
  import: {
    async walk({ rust, press, stop, dialog, back }) {
      await press("settings", "transfer");
      await rust.invoke("choose_file", { path: join(root, "package.json") });
      await press("import");
      await dialog("transfer-trouble");
      await back("transfer");
      await rust.invoke("choose_file", { path: EXPORT });
      await press("import");
      await stop("import", ".comparison");
    },
  },
  backups: {
    async prepare(rust) {
      await rust.invoke("choose_file", { path: EXPORT });
      await rust.invoke("offer_import");
      await rust.invoke("accept_offer");
    },
    async walk({ press, stop }) {
      await press("settings", "transfer");
      await stop("transfer", ".action-rows li");
      await press("reset");
      await stop("reset", ".comparison");
    },
  },
};
