import { expect } from "vitest";
import { tileSolution } from "../support/puzzles.js";
import { test } from "./fixtures.js";

test("a rated tile puzzle goes on after a kill, and raises the rating", async ({ launch }) => {
  let app = await launch();
  await app.invoke("tile_puzzle_open", { mode: "rated", seed: 1 });
  const [first, ...rest] = tileSolution(app);
  await app.invoke("pick", { id: first });
  await app.kill();

  app = await launch();
  for (const action of ["puzzles", "play"]) await app.press(action);
  await app.waitFor(".tray .tile");
  await app.settled();
  for (const id of rest) await app.pick(id);
  await app.waitFor('[data-status="won"]');
  expect(await app.text(".status-card small")).toMatch(/^Rating 1\d{3} \(\+\d+\)/);
});
