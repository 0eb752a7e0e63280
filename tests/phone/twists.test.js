import { expect } from "vitest";
import { settled } from "../support/browser.js";
import { test } from "./fixtures.js";

/** A row of sheep, carrots and grapes, three of each, whose ids are their places. */
const TWISTS = { 2: { rope: 1 }, 3: { rope: 1 }, 5: { vine: true }, 7: { lock: 0 }, 8: { ice: 3 } };
const TILES = Array.from({ length: 9 }, (_, id) => ({
  x: 8 * id,
  y: 0,
  z: 1,
  kind: Math.floor(id / 3),
  ...TWISTS[id],
}));

test("twists are named, refuse a tap with their reason, and can stop the game", async ({ open }) => {
  const { page } = await open({
    async prepare(rust) {
      await rust.invoke("workshop_read_text", { text: JSON.stringify({ tiles: TILES }) });
      await rust.invoke("workshop_show", { board: { map: 0 } });
      await rust.invoke("new_game", { source: { workshop: "opened" } });
    },
  });
  await page.tap('[data-action="continue"]');
  const tile = (id) => page.locator(`.board .tile[data-id="${id}"]`);
  const tap = async (...ids) => {
    for (const id of ids) {
      await settled(page);
      await tile(id).tap();
    }
    await settled(page);
  };
  const names = (ids) => Promise.all(ids.map((id) => tile(id).getAttribute("aria-label")));
  expect(await names([2, 5, 7, 8])).toEqual([
    "sheep. A key. Roped to carrot",
    "carrot. In a vine: first pick carrot or grapes",
    "grapes. Locked until the “sheep” triple clears",
    "grapes. Frozen for 3 more triples",
  ]);

  await tap(5);
  expect(await page.textContent(".bubble")).toContain("A vine holds it");
  await tap(0, 1, 3);
  await expect
    .poll(() => page.locator(".tray .tile").evaluateAll((all) => all.map((it) => it.dataset.id)))
    .toEqual(["3"]);
  expect(await names([7, 8])).toEqual(["grapes", "grapes. Frozen for 2 more triples"]);
  await page.keyboard.press("u");
  await expect.poll(() => page.locator('[data-twist="rope"], [data-twist="lock"]').count()).toBe(3);
  await page.getByText(/^Pick taken back\. Tray/).waitFor({ state: "attached" });

  await tile(2).focus();
  await page.keyboard.press("Enter");
  await tap(4, 5, 6, 7);
  await page.getByText("No tile can be picked").first().waitFor({ state: "attached" });
});
