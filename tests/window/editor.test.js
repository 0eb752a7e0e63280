import { expect } from "vitest";
import { boardPoints, draftTiles } from "../support/editor.js";
import { solution } from "../support/play.js";
import { until } from "../support/project.js";
import { test } from "./fixtures.js";

async function drawStroke(app, ...points) {
  await app.settled();
  const [start, end] = await app.run(boardPoints, points);
  await app.driver
    .actions()
    .move({ ...start, duration: 0 })
    .press()
    .move({ ...end, duration: 0 })
    .release()
    .perform();
}

const counted = (app, tiles) =>
  until(`${tiles} tiles`, async () => (await app.text('[data-figure="count"]')) === `${tiles} tiles`);

test("a board is drawn, test-played, saved, and played from My levels after a restart", async ({
  launch,
}) => {
  let app = await launch();
  await app.press("pause");
  await app.press("leave");
  await app.waitFor('[data-screen="campaign"]');
  await app.press("back");
  await app.press("workshop");
  await app.press("editor");
  await app.waitFor(".editor-board");
  await drawStroke(app, [-12, 4], [20, 4]);
  await counted(app, 5);
  await app.press("layer-more");
  await drawStroke(app, [-8, 8], [16, 8]);
  await counted(app, 9);
  await app.waitFor('[data-standing="easy"]');
  const drawn = await draftTiles(app);

  await app.press("test");
  await app.waitFor(".board .tile");
  expect(await app.text('[data-figure="left"]')).toBe("9");
  await app.press("pause");
  await app.press("leave");
  await app.press("undo");
  await counted(app, 5);
  await app.press("redo");
  await counted(app, 9);

  await app.press("save");
  await app.waitFor("dialog input");
  await app.keys("Two rows");
  await app.press("save-name");
  await app.waitFor(".toast");
  await app.kill();

  app = await launch();
  await app.press("workshop");
  await app.waitFor("[data-my-level]");
  expect(await app.text("[data-my-level] bdi")).toBe("Two rows");
  await app.click("[data-my-level] .level");
  await app.waitFor(".board .tile");
  await app.settled();
  expect((await app.view()).board.map(({ x, y, z }) => [x, y, z])).toEqual(drawn);
  for (const id of solution(app)) await app.pick(id);
  await app.waitFor('[data-dialog="won"]');
});
