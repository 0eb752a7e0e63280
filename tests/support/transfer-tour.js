import { join } from "node:path";
import { guide } from "./guide.js";
import { root } from "./project.js";

export const EXPORT = join(root, "crates/app/tests/fixtures/export-1.json");

/** From home to every panel of Your progress. It replaces the progress. */
export async function transferTour({ page, rust }, visit) {
  const { press, stop, dialog, back } = guide(page, visit);
  const choose = async (path) => {
    await rust.invoke("choose_file", { path });
    await press("import");
  };
  await press("settings");
  await press("transfer");
  await choose(join(root, "package.json"));
  await dialog("transfer-trouble");
  await back("transfer");
  await choose(EXPORT);
  await stop("import", ".comparison");
  await Promise.all([page.waitForEvent("load"), page.click('[data-action="yes"]')]);
  await page.waitForSelector(".action-rows li");
  await page.waitForSelector(".toast", { state: "detached" });
  await stop("transfer");
  await press("reset");
  await stop("reset", ".comparison");
}
