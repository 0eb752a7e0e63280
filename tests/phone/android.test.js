import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ANDROID, backLeaves, pressBack } from "../support/android.js";
import { settled } from "../support/browser.js";
import { setSettings, solution } from "../support/play.js";
import { until } from "../support/project.js";
import { test } from "./fixtures.js";

const prepare = (rust) => rust.invoke("new_game", { source: { level: "hanzi-2" }, seed: 1 });

test("Back closes the top dialog or screen, and from home leaves the app", async ({ open }) => {
  const { page } = await open({ ...ANDROID, prepare });
  expect(await backLeaves(page)).toBe(true);
  await page.tap('[data-action="continue"]');
  await page.waitForSelector(".board .tile");
  await pressBack(page);
  await page.tap('[data-dialog="pause"] [data-action="settings"]');
  await page.tap('[data-action="about"]');
  await page.waitForSelector('[data-screen="about"]');
  for (const shown of ['="settings"]', '="game"]:has(dialog)', '="game"]:not(:has(dialog))']) {
    await pressBack(page);
    await page.waitForSelector(`[data-screen${shown}`);
  }
  await pressBack(page);
  await page.tap('[data-action="leave"]');
  await page.waitForSelector('[data-screen="home"]');
  expect(await backLeaves(page)).toBe(true);
});

test("a pick is felt, unless haptics are off", async ({ open }) => {
  const { page, rust } = await open({ ...ANDROID, prepare });
  const feltAtPick = async (at) => {
    await page.tap('[data-action="continue"]');
    const tile = `.board .tile[data-id="${solution(rust)[at]}"]`;
    await page.dispatchEvent(tile, "click");
    await page.waitForSelector(tile, { state: "detached" });
    await settled(page);
    return page.evaluate(() => window.android.felt);
  };
  expect(await feltAtPick(0)).toEqual(["light"]);
  await setSettings(rust, { haptics: false });
  await page.reload();
  expect(await feltAtPick(1)).toEqual([]);
});

test("a fault in the page is logged, and About saves a copy of the log", async ({ open }) => {
  const { page, rust, errors } = await open({ prepare });
  const read = (name) => readFileSync(join(rust.folder, name), "utf8");
  await page.evaluate(() => document.body.addEventListener("click", () => [].at(0).id, { once: true }));
  for (const action of ["settings", "about"]) await page.tap(`[data-action="${action}"]`);
  await page.getByText(join(rust.folder, "sheepfold.log")).waitFor();
  await until("the fault to be logged", () => read("sheepfold.log").includes("page: TypeError"));
  expect(errors.splice(0)).toHaveLength(1);

  await rust.invoke("choose_file", { path: join(rust.folder, "copy.log") });
  await page.tap('[data-action="save-log"]');
  await page.getByText("A copy of the log was saved.").waitFor();
  expect(read("copy.log")).toContain(read("sheepfold.log"));

  await page.tap('[data-action="copy-version"]');
  const line = await until("the copy", () => page.evaluate(() => window.clipboardText));
  expect(line).toMatch(/\d+\.\d+\.\d+.*, web view /);
  expect(read("copy.log").startsWith(line)).toBe(true);
});

test("when the clipboard's plugin refuses a clip, Paste leaves the focus in the box", async ({ open }) => {
  const { page } = await open({ ...ANDROID, prepare });
  for (const action of ["free", "enter-code", "paste"]) await page.tap(`[data-action="${action}"]`);
  await page.getByText("Try pasting into the box").waitFor();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("TEXTAREA");
});

test("a browser's menu and keys are stopped, but a text box keeps its menu", async ({ open }) => {
  const { page } = await open({ prepare });
  const getsThrough = await page.evaluate(() => {
    const box = document.body.appendChild(document.createElement("textarea"));
    const options = { bubbles: true, cancelable: true };
    const menu = (target) => target.dispatchEvent(new MouseEvent("contextmenu", options));
    const key = (pressed) => box.dispatchEvent(new KeyboardEvent("keydown", { ...options, ...pressed }));
    const control = (letter) => key({ key: letter, ctrlKey: true });
    const stopped = [menu(document.body), key({ key: "F5" }), control("r"), control("p")];
    return { stopped, kept: [menu(box), control("v"), key({ key: "r" })] };
  });
  expect(getsThrough).toEqual({ stopped: [false, false, false, false], kept: [true, true, true] });
});
