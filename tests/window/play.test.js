import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { winFirstClassic } from "../support/newcomer.js";
import { lose, shareCode, solution } from "../support/play.js";
import { until } from "../support/project.js";
import { test } from "./fixtures.js";

const TRAY = ".tray .tile:not([aria-hidden])";

function trayOnScreen(app) {
  return app.run(
    (tiles) => [...document.querySelectorAll(tiles)].map((tile) => Number(tile.dataset.id)),
    TRAY,
  );
}

async function useTool(app, tool) {
  await app.click(`[data-tool="${tool}"]`);
  await until(
    `${tool} to be spent`,
    async () => (await app.text(`[data-tool="${tool}"] .tool-count`)) === "0",
  );
  await app.settled();
}

test("a first run teaches, and a classic chosen from the menus is won by clicks", async ({ launch }) => {
  const app = await launch({ animated: true });
  expect(await app.count('html[data-motion="full"]')).toBe(1);
  expect(await app.text(".bubble")).toContain("three of a kind");
  await winFirstClassic(app);
  for (const action of ["leave", "back", "records"]) await app.press(action);
  await app.waitFor(".scores");
  expect(await app.text(".scores")).toMatch(/Meadow 1.*2,000/);
});

test("a level is lost, revived and played on, with the system's animations off", async ({ app }) => {
  expect(await app.count('html[data-motion="reduced"]')).toBe(1);
  await app.play({ level: "code-1" });
  await lose(app, (id) => app.pick(id));
  await app.press("more");
  await app.click('[data-dialog="lost"] [data-action="moveOut"]');
  await app.waitForNo("dialog");
  await app.settled();
  const { status, held } = await app.view();
  expect([status, await app.count(TRAY), await app.count(".held .tile")]).toEqual(["playing", 4, 3]);
  await app.pick(held[0].id);
  expect(await trayOnScreen(app)).toContain(held[0].id);
});

test("each tool works and is spent", async ({ launch }) => {
  const app = await launch({ animated: true });
  await app.play({ level: "hanzi-3" });
  const [first, second] = solution(app);
  const faces = () => app.run(() => [...document.querySelectorAll(".board img")].map((face) => face.alt));
  const kinds = async () => (await app.view()).board.map((tile) => tile.kind).sort();
  await app.pick(first);
  await app.pick(second);
  await useTool(app, "undo");
  expect([await trayOnScreen(app), await app.count(`.board [data-id="${second}"].free`)]).toEqual([
    [first],
    1,
  ]);

  const before = { faces: await faces(), kinds: await kinds() };
  await useTool(app, "shuffle");
  expect(await faces()).not.toEqual(before.faces);
  expect(await kinds()).toEqual(before.kinds);

  await useTool(app, "moveOut");
  expect([await trayOnScreen(app), await app.count(".held .tile")]).toEqual([[], 1]);

  await useTool(app, "moreSlots");
  expect(await app.run(() => document.querySelector(".tray-frame").style.getPropertyValue("--slots"))).toBe(
    "10",
  );

  await app.click('[data-tool="hint"]');
  await app.waitFor(".tile.free.marked");
  expect((await app.view()).tools).toEqual({ undo: 0, shuffle: 0, moveOut: 0, moreSlots: 0, hint: 2 });
});

test("a click goes through a hole in the upper layers, and not through a tile", async ({ app }) => {
  let board, inHole;
  const surrounds = (z, tile) =>
    ["x", "y"].every((axis) => {
      const along = board.filter((other) => other.z === z).map((other) => other[axis]);
      return Math.min(...along) < tile[axis] && tile[axis] < Math.max(...along);
    });
  for (let seed = 0; !inHole; seed++) {
    ({ board } = (await app.invoke("new_game", { source: { level: "code-1" }, seed })).view);
    inHole = board.find((tile) => tile.free && surrounds(tile.z + 1, tile));
  }
  await app.continueGame();
  const corner = board.find((tile) => !tile.free);
  const [point] = await app.locate([corner.id]);
  await app.driver
    .actions()
    .move({ x: point.x - 12, y: point.y - 12, duration: 0 })
    .click()
    .perform();
  await app.pick(inHole.id);
  expect(await trayOnScreen(app)).toEqual([inHole.id]);
});

test("a burst of clicks loses none", async ({ launch }) => {
  const app = await launch({ animated: true });
  await app.play({ level: "hanzi-4" });
  await app.winInBurst(solution(app));
  expect(await app.text('[data-figure="score"]')).toBe("5,100");
});

test("a burst of clicks overfills nothing", async ({ launch }) => {
  const app = await launch({ animated: true });
  await app.play({ level: "code-1" });
  const losing = [];
  await lose(app, (id) => app.invoke("pick", { id }).then(() => losing.push(id)));
  const extra = (await app.view()).board.filter((tile) => tile.free).slice(0, 4);
  await app.invoke("restart_game");
  await app.continueGame();
  await app.burst([...losing, ...extra.map((tile) => tile.id)]);
  await app.waitFor(".loss");
  const { moves, tray } = await app.view();
  expect([moves, tray.length]).toEqual([losing.length, 7]);
  expect(await trayOnScreen(app)).toEqual(tray.map((tile) => tile.id));
  expect(await app.tilesOnBoard()).toBe(150 - moves);
});

test("a level is won by keyboard alone", async ({ app }) => {
  const focused = () => app.run(() => ({ ...document.activeElement.dataset }));
  const reach = async (key, name, value) => {
    for (let presses = 0; (await focused())[name] !== String(value); presses++) {
      expect(presses, `presses to reach ${value}`).toBeLessThan(30);
      await app.keys(key);
    }
    await app.keys(Key.ENTER);
  };
  await app.keys("p");
  await reach(Key.TAB, "action", "leave");
  await app.waitFor('[data-screen="campaign"]');
  await app.keys(Key.ESCAPE);
  await app.waitFor('[data-screen="home"]');
  await reach(Key.TAB, "action", "classics");
  await reach(Key.TAB, "level", "hanzi-1");
  await app.waitFor(".board .tile");
  await app.settled();
  for (const id of solution(app)) {
    await reach(Key.ARROW_RIGHT, "id", id);
    await app.waitForNo(`button.tile[data-id="${id}"]`);
  }
  await app.waitFor('[data-dialog="won"]');
  expect(await focused()).toEqual({ action: "next" });
});

test("the page can reach neither the store nor inline script", async ({ app }) => {
  const attempt = () => window.__TAURI_INTERNALS__.invoke("plugin:store|load", { path: "x" }).catch(String);
  expect(await app.run(attempt)).toMatch(/not allowed/);
  const inject = () => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return window.ran ?? false;
  };
  expect(await app.run(inject)).toBe(false);
});

test("a double click on Back goes back one screen", async ({ app }) => {
  for (const action of ["pause", "settings", "about"]) await app.press(action);
  await app.waitFor('[data-screen="about"]');
  await app.settled();
  // However slow WebDriver is, the second click is stamped as soon after the first.
  await app.run(() => {
    const now = performance.now();
    window.clicksHeard = 0;
    document.addEventListener("click", () => window.clicksHeard++, true);
    addEventListener("click", () => Object.defineProperty(Event.prototype, "timeStamp", { get: () => now }), {
      once: true,
    });
  });
  await app.press("back");
  await app.waitFor('[data-screen="settings"]');
  await app.press("back");
  expect(await app.run(() => window.clicksHeard)).toBe(1);
  expect(await app.count('[data-screen="settings"]')).toBe(1);
});

test("a click counts even if the tile that it passed through leaves before the button is up", async ({
  launch,
}) => {
  const app = await launch({ animated: true });
  await app.play({
    code: shareCode(
      [1, 2, 3].map((z) => ({ x: 0, y: 0, z })),
      "easy",
    ),
  });
  const [top] = solution(app);
  const [point] = await app.locate([top]);
  // The first pick is not sent until the button is down again.
  await app.run(() => {
    const send = window.fetch;
    const released = new Promise((release) => Object.assign(window, { release }));
    window.fetch = (...request) => released.then(() => send(...request));
  });
  await app.driver
    .actions()
    .move({ ...point, duration: 0 })
    .click()
    .press()
    .perform();
  await app.run(() => window.release());
  await app.waitForNo(`button.tile[data-id="${top}"]`);
  await app.driver.actions().release().perform();
  await until("the second pick", async () => (await app.view()).moves === 2, 20_000);
});
