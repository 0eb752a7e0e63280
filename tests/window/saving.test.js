import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { killRepeatedly } from "../support/kills.js";
import { isSamePile, pileLevels } from "../support/pile.js";
import { solution } from "../support/play.js";
import { built } from "../support/project.js";
import { test } from "./fixtures.js";

function tilesOnScreen(app) {
  const describe = (tile) =>
    [tile.dataset.id, tile.className, tile.style.cssText, tile.firstChild?.alt].join();
  return app.run(`return [...document.querySelectorAll(".tile")].map(${describe}).sort()`);
}

test("the board is as it was left after the window is closed", async ({ launch }) => {
  let app = await launch();
  await app.play({ level: "hanzi-3" });
  for (const id of solution(app).slice(0, 7)) await app.pick(id);
  await app.waitForNo(".tray [aria-hidden]");
  await app.settled();
  const [tiles, pile] = [await tilesOnScreen(app), await app.run(pileLevels)];
  await app.driver.quit();
  await app.kill();

  app = await launch();
  await app.press("continue");
  await app.waitFor(".board .tile");
  expect(await tilesOnScreen(app)).toEqual(tiles);
  // The pile is painted again as its faces load.
  await expect.poll(async () => isSamePile(await app.run(pileLevels), pile), { timeout: 20_000 }).toBe(true);
});

test("a kill during play loses at most the last move", async ({ desktop, home }) => {
  for (const { found } of await killRepeatedly(desktop, home, 5)) expect(["kept", "lost"]).toContain(found);
});

test("the player is told of a restored backup, and of a disk that refuses", async ({ launch }) => {
  let app = await launch();
  await app.play({ level: "hanzi-2" });
  await app.pick(solution(app)[0]);
  await app.kill();
  writeFileSync(join(app.folder, "progress.json"), "");

  app = await launch();
  await app.click('[data-notice="loadedBackup"] button');
  await app.press("continue");
  await app.waitFor(".board .tile");
  await app.settled();
  for (const file of ["progress.next", "moves.next"]) {
    // The running clock is being saved too, so the name may be taken for a moment.
    await vi.waitFor(() => mkdirSync(join(app.folder, file)), 30_000);
  }
  await app.pick(solution(app)[(await app.view()).moves]);
  await app.waitFor('[data-notice="cannotWrite"]');
  expect(await app.text('[data-notice="cannotWrite"]')).toContain("not being saved");
});

test("a second launch ends, and leaves the first playing", async ({ app, desktop, home }) => {
  const second = spawn(built("sheepfold"), {
    env: desktop.environment(home),
    stdio: "ignore",
    timeout: 60_000,
  });
  expect(await once(second, "exit")).toEqual([0, null]);
  await app.settled();
  await app.pick(solution(app)[0]);
});

test("a reset starts the page afresh, and its backup is restored", async ({ app }) => {
  await app.play({ level: "hanzi-3" });
  await app.pick(solution(app)[0]);
  for (const action of ["pause", "settings", "transfer", "reset", "yes"]) await app.press(action);
  await app.waitFor(".action-rows li");
  expect(await app.invoke("current_game")).toBeNull();
  for (const action of ["restore", "yes"]) await app.press(action);
  await app.waitFor(".action-rows li + li");
  expect((await app.view()).moves).toBe(1);
});
