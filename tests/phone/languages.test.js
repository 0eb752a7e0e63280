import { expect } from "vitest";
import { settled } from "../support/browser.js";
import { guide } from "../support/guide.js";
import { setSettings } from "../support/play.js";
import { test } from "./fixtures.js";

/** The dictionaries and fonts that the page has asked for. */
async function fetched(page) {
  await settled(page);
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const named = /(?<=fonts\/)[\w-]+|(?<=assets\/)(en|es|zh-Hant|zh|ja|ko)(?=-.{8}\.js)/;
  return urls.flatMap((url) => url.match(named)?.[0] ?? []).sort();
}

const marks = (page) => page.evaluate(() => [document.documentElement.lang, window.windowTitle]);

async function inSettings(open, options) {
  const app = await open({ reducedMotion: "reduce", ...options });
  await guide(app.page).press("pause", "settings");
  return app;
}

test("a launch loads the chosen language alone, whatever the system's", async ({ open }) => {
  const { page } = await open({ locale: "ja", prepare: (rust) => setSettings(rust, { language: "ko" }) });
  expect(await fetched(page)).toEqual(["ko", "text-ko", "text-latin"]);
  expect(await marks(page)).toEqual(["ko", "차곡양"]);
});

test("the system's language is followed, and listing the others loads only their names", async ({ open }) => {
  const { page } = await inSettings(open, { locale: "zh-HK" });
  expect(await marks(page)).toEqual(["zh-Hant", "疊疊羊"]);
  const names = ["name-ja", "name-ko", "name-zh", "name-zh-Hant"];
  expect(await fetched(page)).toEqual([...names, "text-latin", "text-zh-Hant", "zh-Hant"]);

  await page.evaluate(() => {
    Object.defineProperty(navigator, "languages", { value: ["ca", "es-419"] });
    dispatchEvent(new Event("languagechange"));
  });
  await expect.poll(() => marks(page)).toEqual(["es", "Redil"]);
});

test("the old language stays until the new one's font is there, and the last choice holds", async ({
  open,
}) => {
  const { page } = await inSettings(open, { locale: "en" });
  const asked = new Promise((resolve) => page.route("**/text-ja.woff2", resolve));
  await page.tap('[data-option="ja"]');
  const font = await asked;
  await expect
    .poll(() => page.evaluate(() => performance.getEntries().some(({ name }) => /ja-.*js/.test(name))))
    .toBe(true);
  expect(await page.textContent("h1")).toBe("Settings");

  await page.tap('[data-option="ko"]');
  await expect.poll(() => page.textContent("h1")).toBe("설정");
  await font.continue();
  expect(await fetched(page)).toContain("text-ja");
  expect(await page.textContent("h1")).toBe("설정");
});
