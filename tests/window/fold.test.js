import { expect } from "vitest";
import { nearlyWin } from "../support/fold.js";
import { solution } from "../support/play.js";
import { test } from "./fixtures.js";

test("a sheep is earned and made the companion, and is there after a restart", async ({ launch }) => {
  let app = await launch({ animated: true });
  await nearlyWin(app, "pasture-12");
  await app.continueGame();
  await app.pick(solution(app).at(-1));
  await app.waitFor('[data-dialog="arrival"]');
  expect(await app.text("dialog h2")).toBe("Daisy joins the fold!");
  await app.press("companion");
  await app.waitFor('[data-dialog="won"]');
  await app.kill();

  app = await launch();
  await app.press("fold");
  await app.waitFor('.grazer[data-sheep="daisy"] path');
  expect([await app.count(".grazer"), await app.count("dialog")]).toEqual([2, 0]);
  await app.play({ level: "pasture-2" });
  expect(await app.count('.talking-sheep[data-sheep="daisy"]')).toBe(1);
});
