import { expect, vi } from "vitest";
import { listenForMusic, musicIs } from "../support/music.js";
import { setSettings } from "../support/play.js";
import { test } from "./fixtures.js";

function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

test("music plays, and its device sleeps while the app is hidden or the volume is zero", async ({ open }) => {
  const prepare = (rust) => rust.invoke("new_game", { source: { level: "meadow-1" } });
  const { page, rust } = await open({ prepare, reducedMotion: "reduce" });
  await listenForMusic(page);
  await page.tap('[data-action="settings"]');
  await musicIs(page, "running");
  await page.evaluate(setHidden, true);
  await musicIs(page, "suspended");
  await page.evaluate(setHidden, false);
  await musicIs(page, "running");
  await page.getByRole("slider", { name: "Music" }).press("Home");
  await musicIs(page, "suspended");
  expect((await rust.invoke("get_overview")).settings).toMatchObject({ musicVolume: 0, sound: true });
});

test("a pick is heard", async ({ open }) => {
  const prepare = (rust) => rust.invoke("new_game", { source: { level: "meadow-2" } });
  const { page } = await open({ prepare, reducedMotion: "reduce" });
  await page.addInitScript(() => {
    window.tones = 0;
    // The sound effects make an oscillator as soon as their device is open.
    window.OscillatorNode = class extends OscillatorNode {
      constructor(context, options) {
        super(context, options);
        window.effects = context;
        window.tones++;
      }
    };
  });
  await page.reload();
  await page.tap('[data-action="continue"]');
  await page.waitForSelector(".board .tile");
  await page.waitForFunction(() => window.effects?.state === "running");
  const tones = () => page.evaluate(() => window.tones);
  const before = await tones();
  await page.locator(".board .tile").last().tap();
  await expect.poll(tones).toBeGreaterThan(before);
});

test("Rust is told when the page is hidden, and when it is back", async ({ open }) => {
  const { page, rust } = await open({ reducedMotion: "reduce" });
  const send = vi.spyOn(rust, "send");
  for (const hidden of [true, false]) {
    await page.evaluate(setHidden, hidden);
    await expect.poll(() => send, { timeout: 20_000 }).toHaveBeenCalledWith("set_hidden", { hidden });
  }
});

test("a chapter keeps its place in any faces, and high contrast follows the system until it is set", async ({
  open,
}) => {
  const prepare = async (rust) => {
    await setSettings(rust, { faces: "space" });
    await rust.invoke("new_game", { source: { level: "pasture-1" } });
  };
  const { page, rust } = await open({ prepare, reducedMotion: "reduce" });
  await page.tap('[data-action="continue"]');
  const backdrop = page.locator('.place-backdrop[data-place="pasture"]');
  await backdrop.waitFor();
  await page.emulateMedia({ contrast: "more" });
  await backdrop.waitFor({ state: "hidden" });
  for (const action of ["pause", "settings"]) await page.tap(`[data-action="${action}"]`);
  await page.getByRole("switch", { name: "High contrast", checked: true }).tap();
  await page.waitForSelector('[data-contrast="normal"]');
  await expect.poll(async () => (await rust.invoke("get_overview")).settings.highContrast).toBe(false);
});
