import axe from "axe-core";
import { expect } from "vitest";
import { DICTIONARIES } from "../../ui/src/shared/i18n/dictionaries.ts";
import { PHONE, settled } from "../support/browser.js";
import { layoutFaults, NO_INSETS } from "../support/fit.js";
import { findLayoutFaults, findUnsafe } from "../support/layout.js";
import { PSEUDO_LOCALE, pseudoTranslate } from "../support/pseudo.js";
import { WALKS, walk } from "../tour/index.js";
import { test } from "./fixtures.js";

/** Each has a layout of its own. Where there is most room, only the largest text can run out of it. */
const VIEWS = [
  { width: 320, height: 568, textSizes: ["100%", "200%"] },
  { width: 768, height: 1024, textSizes: ["200%"] },
  { width: 1440, height: 900, textSizes: ["200%"] },
  {
    width: 844,
    height: 390,
    textSizes: ["200%", "100%"],
    notches: { top: 0, right: 47, bottom: 21, left: 47 },
  },
  { ...PHONE, notches: { top: 47, right: 0, bottom: 34, left: 0 } },
];

async function axeFaults(page, options) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  await settled(page);
  return page.evaluate(async (options) => {
    // Axe is slow on so much text, and the other licences are in the same style.
    const context = { exclude: ".crates .licences" };
    const { violations } = await window.axe.run(context, { resultTypes: ["violations"], ...options });
    const { theme } = document.documentElement.dataset;
    return violations.map(({ id, nodes }) => `${theme}: ${id} at ${nodes[0].target}`);
  }, options);
}

/** Only contrast depends on the theme. The walk goes on in the other one, which saves changing back. */
async function faultsOf(page) {
  const access = await axeFaults(page, { rules: { "target-size": { enabled: true } } });
  const colorScheme = (await page.getAttribute("html", "data-theme")) === "dark" ? "light" : "dark";
  const [layout] = await Promise.all([layoutFaults(page, VIEWS), page.emulateMedia({ colorScheme })]);
  expect(await page.getAttribute("html", "data-theme")).toBe(colorScheme);
  return [...access, ...layout, ...(await axeFaults(page, { runOnly: ["color-contrast"] }))];
}

test.for(Object.keys(WALKS))("the walk %s fits and passes axe", async (name, { open, saves }) => {
  const app = await open({ saves: await saves.of(name), reducedMotion: "reduce", locale: PSEUDO_LOCALE });
  const faults = [];
  await walk(name, app, async (stop) => {
    faults.push(...(await faultsOf(app.page)).map((fault) => `${stop}, ${fault}`));
  });
  expect(faults).toEqual([]);
});

test("the pseudo-language is shown, and is longer than Spanish", async ({ open }) => {
  const { page } = await open({ locale: PSEUDO_LOCALE });
  expect(await page.textContent(".tiles-left")).toContain("Tílésés léftft");

  const lengthOf = (entry) =>
    typeof entry === "string"
      ? entry.length
      : Object.values(entry).reduce((sum, part) => sum + lengthOf(part), 0);
  const english = await DICTIONARIES.en();
  const length = lengthOf(pseudoTranslate(english));
  expect(length / lengthOf(english)).toBeGreaterThan(1.35);
  expect(length).toBeGreaterThan(lengthOf(await DICTIONARIES.es()));
});

test("the notch check notices controls under a notch that the page was not told of", async ({ open }) => {
  const { page } = await open({ reducedMotion: "reduce" });
  expect(await page.evaluate(findUnsafe, { ...NO_INSETS, top: 47 })).toContain("pause");
});

test("the layout check notices text that is cut off and controls that collide", async ({ open }) => {
  const { page } = await open({ reducedMotion: "reduce" });
  await page.evaluate(() => {
    document.querySelector(".bubble").style.translate = "-100px";
    document.querySelector(".tiles-left").style.translate = "-280px";
  });
  expect((await page.evaluate(findLayoutFaults)).join("\n")).toMatch(
    /bubble.*is cut off.*(overlaps.*tiles-left|tiles-left.*overlaps)/s,
  );
});
