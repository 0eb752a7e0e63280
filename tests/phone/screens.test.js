import axe from "axe-core";
import { expect } from "vitest";
import { PHONE, settled } from "../support/browser.js";
import { findLayoutFaults } from "../support/layout.js";
import { tour } from "../support/tour.js";
import { test } from "./fixtures.js";

const SIZES = ["320x568", "390x844", "844x390", "768x1024", "1440x900"];

/** Runs in the page. A board on a canvas is fitted to its room in the next frame, before it is painted. */
async function setTextSize(size) {
  document.documentElement.style.setProperty("font-size", size);
  if (document.querySelector(".tile-area, .editor"))
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}

async function layoutFaults(page) {
  const faults = [];
  for (const size of SIZES) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    for (const textSize of ["200%", "100%"]) {
      await page.evaluate(setTextSize, textSize);
      const found = await page.evaluate(findLayoutFaults);
      faults.push(...found.map((fault) => `${size} ${textSize}: ${fault}`));
    }
  }
  await page.setViewportSize(PHONE);
  return faults;
}

async function accessFaults(page) {
  const faults = [];
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.waitForSelector(`html[data-theme="${colorScheme}"]`);
    await settled(page);
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    const { violations } = await page.evaluate((options) => window.axe.run(options), options);
    faults.push(...violations.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0].target}`));
  }
  return faults;
}

test.for(["en", "zh-CN"])("every screen fits every size and passes axe, in %s", async (locale, { open }) => {
  const app = await open({ locale, reducedMotion: "reduce" });
  const faults = [];
  await tour(app, async (screen) => {
    const found = [...(await layoutFaults(app.page)), ...(await accessFaults(app.page))];
    faults.push(...found.map((fault) => `${screen}, ${fault}`));
  });
  expect(faults).toEqual([]);
});

test("the layout check notices text that is cut off and controls that collide", async ({ open }) => {
  const { page } = await open({ reducedMotion: "reduce" });
  await page.evaluate(() => {
    document.querySelector(".bubble").style.translate = "-100px";
    document.querySelector(".tiles-left").style.translate = "-280px";
  });
  expect((await page.evaluate(findLayoutFaults)).join("\n")).toMatch(
    /bubble.*is cut off.*overlaps.*tiles-left/s,
  );
});
