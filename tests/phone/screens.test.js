import axe from "axe-core";
import { expect } from "vitest";
import { setSafeArea } from "../support/android.js";
import { PHONE, settled } from "../support/browser.js";
import { findLayoutFaults, findUnsafe } from "../support/layout.js";
import { WALKS, walk } from "../tour/index.js";
import { test } from "./fixtures.js";

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

/** Runs in the page. A board on a canvas is fitted to its room in the next frame, before it is painted. */
async function setTextSize(size) {
  document.documentElement.style.setProperty("font-size", size);
  if (document.querySelector(".tile-area, .editor"))
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}

function resize(page, size) {
  const [width, height] = size.split("x").map(Number);
  return page.setViewportSize({ width, height });
}

async function layoutFaults(page, { sizes, notches }) {
  const faults = [];
  // Only the layout is checked, and painting each size would take as long again.
  await page.evaluate(() => document.documentElement.style.setProperty("opacity", "0"));
  for (const size of sizes) {
    await resize(page, size);
    for (const textSize of ["200%", "100%"]) {
      await page.evaluate(setTextSize, textSize);
      const found = await page.evaluate(findLayoutFaults);
      faults.push(...found.map((fault) => `${size} ${textSize}: ${fault}`));
    }
  }
  for (const [size, insets] of Object.entries(notches)) {
    await resize(page, size);
    await setSafeArea(page, insets);
    await page.evaluate(setTextSize, "100%");
    const found = await page.evaluate(findUnsafe, insets);
    faults.push(...found.map((name) => `${size}: ${name} is under a notch or a system bar`));
  }
  await setSafeArea(page, NO_INSETS);
  await page.setViewportSize(PHONE);
  await page.evaluate(() => document.documentElement.style.setProperty("opacity", null));
  return faults;
}

async function accessFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  await settled(page);
  const violations = await page.evaluate(async () => {
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    // Axe is slow on so much text, and the other licences are in the same style.
    return (await window.axe.run({ exclude: ".crates .licences" }, options)).violations;
  });
  return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
}

/**
 * The layout depends on the language and the contrast on the theme, so two looks cover both. Chinese
 * is the shorter, and is checked only where there is least room.
 */
const LOOKS = {
  English: {
    options: { locale: "en", colorScheme: "light" },
    sizes: ["320x568", "768x1024", "1440x900", "844x390"],
    notches: {
      "844x390": { top: 0, right: 47, bottom: 21, left: 47 },
      "360x640": { top: 47, right: 0, bottom: 34, left: 0 },
    },
  },
  Chinese: { options: { locale: "zh-CN", colorScheme: "dark" }, sizes: ["320x568", "844x390"], notches: {} },
};
const CASES = Object.keys(WALKS).flatMap((name) => Object.keys(LOOKS).map((look) => [name, look]));

test.for(CASES)("the walk %s fits and passes axe, in %s", async ([name, look], { open, saves }) => {
  const app = await open({ saves: await saves.of(name), reducedMotion: "reduce", ...LOOKS[look].options });
  const faults = [];
  await walk(name, app, async (stop) => {
    const found = [...(await layoutFaults(app.page, LOOKS[look])), ...(await accessFaults(app.page))];
    faults.push(...found.map((fault) => `${stop}, ${fault}`));
  });
  expect(faults).toEqual([]);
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
