import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ANDROID, backLeaves, pressBack } from "../support/android.js";
import { startBridge } from "../support/bridge.js";
import { settled } from "../support/browser.js";
import { setSettings, win } from "../support/play.js";
import { removeFolder, scratchFolder, until } from "../support/project.js";
import { EXPORT } from "../tour/transfer.js";
import { test } from "./fixtures.js";

async function atTransfer(open, prepare) {
  const app = await open({ ...ANDROID, prepare, reducedMotion: "reduce" });
  const press = async (action) => {
    await app.page.locator(`[data-action="${action}"]`).last().tap();
    await settled(app.page);
  };
  const confirm = () => Promise.all([app.page.waitForEvent("load"), app.page.tap('[data-action="yes"]')]);
  const stars = async () => {
    await app.page.waitForSelector(".comparison");
    return app.page.locator('[data-figure="stars"] td').allTextContents();
  };
  await press("settings");
  await press("transfer");
  return { ...app, press, confirm, stars };
}

const winOne = (rust) => win(rust, { level: "meadow-1" });

test("progress moves to another device, which shows it at once", async ({ open }) => {
  const old = await atTransfer(open, winOne);
  await setSettings(old.rust, { language: "zh" });
  const file = { path: join(old.rust.folder, "export.json") };
  await old.rust.invoke("choose_file", file);
  await old.press("export");
  await old.page.getByText("Your progress was exported.").waitFor();

  const start = (rust) => rust.invoke("new_game", { source: { level: "hanzi-2" } });
  const { page, rust, press, confirm, stars } = await atTransfer(open, start);
  await rust.invoke("choose_file", file);
  await press("import");
  expect(await stars()).toEqual(["0", "3"]);
  await confirm();
  await page.getByText("存档已导入。").waitFor();
  for (const screen of ["settings", "home"]) {
    await pressBack(page);
    await page.waitForSelector(`[data-screen="${screen}"]`);
  }
  expect(await page.textContent('[data-action="classics"]')).toContain("1 / ");
  expect(await page.locator('[data-action="continue"]').count()).toBe(0);
  expect(await backLeaves(page)).toBe(true);
});

test("reset asks first, and its backup brings everything back", async ({ open }) => {
  const { page, rust, press, confirm, stars } = await atTransfer(open, winOne);
  const before = await rust.invoke("get_overview");
  await press("reset");
  expect(await stars()).toEqual(["3", "0"]);
  await pressBack(page);
  await page.waitForSelector("dialog", { state: "detached" });
  expect(await rust.invoke("get_overview")).toEqual(before);

  await press("reset");
  await confirm();
  await press("restore");
  expect(await stars()).toEqual(["0", "3"]);
  await confirm();
  await page.getByText("The backup was restored.").waitFor();
  expect(await rust.invoke("get_overview")).toEqual(before);

  await press("delete");
  await press("yes");
  await expect.poll(() => page.locator(".action-rows b").allTextContents()).toEqual(["Before a restore"]);
});

test("a kill midway through an import leaves all of the new progress", async ({ onTestFinished }) => {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  const path = join(folder, "export.json");
  const read = (file) => ({ ...JSON.parse(readFileSync(file, "utf8")), exported: "2026-01-01T00:00:00Z" });
  const incoming = read(EXPORT);
  const [level] = incoming.levels;
  incoming.levels = Array.from({ length: 300 }, (_, n) => ({ ...level, id: String(n).padStart(16, "0") }));
  writeFileSync(path, JSON.stringify(incoming));

  let rust = startBridge(folder);
  await winOne(rust);
  await rust.invoke("choose_file", { path });
  await rust.invoke("offer_import");
  rust.send("accept_offer");
  await until("the first level", () => existsSync(join(folder, "levels", `${incoming.levels[0].id}.json`)));
  await rust.kill();
  expect(readdirSync(join(folder, "levels")).length).toBeLessThan(2 * 300);

  rust = startBridge(folder);
  await rust.invoke("choose_file", { path });
  await rust.invoke("export_progress");
  const { levels, progress } = read(path);
  expect(levels).toMatchObject(incoming.levels.map(({ id, design }) => ({ id, design })));
  expect(progress.records).toMatchObject(incoming.progress.records);
  expect((await rust.invoke("get_overview")).interruptedImport).toBe("finished");
  const [backup] = await rust.invoke("list_backups");
  expect((await rust.invoke("offer_backup", { backup })).after).toMatchObject({ stars: 3, myLevels: 0 });
  await rust.stop();
});
