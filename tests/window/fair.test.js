import { expect } from "vitest";
import { lose, solution } from "../support/play.js";
import { until } from "../support/project.js";
import { test } from "./fixtures.js";

async function waitForBoard(app) {
  await app.waitFor(".board .tile");
  await app.settled();
}

test("a lost game is reviewed, taken over and won", async ({ app }) => {
  await app.play({ level: "hanzi-2" });
  await lose(app, (id) => app.pick(id));
  await app.press("more");
  await app.click('dialog [data-action="review"]');
  await app.waitFor(".review .marked");
  expect(await app.text(".bubble")).toContain("A mistake");

  await app.press("winning-line");
  await app.press("yes");
  await app.waitFor(".hint-steps b");
  const left = await app.tilesOnBoard();
  await app.press("autoplay");
  await until("the line to play", async () => (await app.tilesOnBoard()) < left);
  await app.run(() => document.querySelector('[data-action="take-over"]').click());
  await app.waitFor('[data-screen="game"]');
  await app.settled();
  while (await app.view()) {
    await app.keys("h");
    await app.waitFor(".marked");
    await app.pick(await app.run(() => document.querySelector(".marked").dataset.id));
  }
  await app.waitFor('[data-dialog="won"]');
  expect(await app.text(".rewards")).toContain("Just for fun");
});

test("a code is copied, pasted and played", async ({ app }) => {
  await app.play({ level: "hanzi-3" });
  const { board } = await app.view();
  await app.press("pause");
  await app.press("copy-code");
  await until("the copy", async () => (await app.text('[data-action="copy-code"]')) === "Copied");
  for (const action of ["leave", "free", "enter-code", "paste"]) await app.press(action);
  await app.click('[data-action="play-code"]:enabled');
  await app.waitFor(".board .tile");
  expect(await app.view()).toMatchObject({ board, title: { mode: "shared" } });
});

test("a daily is finished, and its streak survives a restart", async ({ launch }) => {
  let app = await launch();
  for (const action of ["pause", "leave", "back", "daily", "play"]) await app.press(action);
  await waitForBoard(app);
  await app.winInBurst(solution(app));
  await app.press("next");
  await waitForBoard(app);
  await app.winLongGame(solution(app));
  expect(await app.text(".rewards")).toContain("1-day streak");
  await app.kill();

  app = await launch();
  await app.press("daily");
  await app.waitFor(".day.won");
  expect(await app.text(".streak")).toBe("1");
});
