import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ANDROID, pressBack, setSafeArea } from "../support/android.js";
import { PHONE, settled } from "../support/browser.js";
import { setSettings, solution } from "../support/play.js";
import { until } from "../support/project.js";
import { tour } from "../support/tour.js";
import { test } from "./fixtures.js";

const prepare = (rust) => rust.invoke("new_game", { source: { level: "hanzi-2" }, seed: 1 });

test("Back closes the top dialog or screen, and from home leaves the app", async ({ open }) => {
  const { page } = await open({ ...ANDROID, prepare });
  expect(await page.evaluate(() => window.android.wouldLeave())).toBe(true);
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
  await page.waitForFunction(() => window.android.wouldLeave());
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

/** Runs in the page: the controls and titles under a cut-out, but for those that scroll out of it. */
function findUnsafe({ top, right, bottom, left }) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isUnsafe = (element) => {
    const box = element.getBoundingClientRect();
    const scroller = element.closest(".page-scroll, .home, dialog");
    const [above, below] = [
      scroller?.scrollTop ?? 0,
      (scroller?.scrollHeight ?? 0) - (scroller?.clientHeight ?? 0),
    ];
    const margins = [
      box.top + above - top,
      innerWidth - right - box.right,
      innerHeight - bottom - (box.bottom + above - below),
      box.left - left,
    ];
    return box.width > 1 && Math.min(...margins) < -1.5;
  };
  const all = [...scope.querySelectorAll("button:not(.tile), input, textarea, h1, .board, .goban")];
  const scrollsSideways = (element) => element.closest('[data-choice="pattern"]');
  return all
    .filter((element) => isUnsafe(element) && !scrollsSideways(element))
    .map((element) => element.dataset.action ?? element.className);
}

test("no screen puts a control under a notch or a system bar", async ({ open }) => {
  const app = await open({ reducedMotion: "reduce" });
  const holds = [
    { size: { width: 844, height: 390 }, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
    { size: PHONE, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
  ];
  const faults = [];
  await tour(app, async (screen) => {
    for (const { size, insets } of holds) {
      await app.page.setViewportSize(size);
      await setSafeArea(app.page, insets);
      await settled(app.page);
      const unsafe = await app.page.evaluate(findUnsafe, insets);
      faults.push(...unsafe.map((name) => `${screen} at ${size.width}: ${name}`));
    }
  });
  expect(faults).toEqual([]);
});

test("the check notices controls under a notch that the page was not told of", async ({ open }) => {
  const { page } = await open({ reducedMotion: "reduce" });
  expect(await page.evaluate(findUnsafe, { top: 47, right: 0, bottom: 0, left: 0 })).toContain("pause");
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
});
