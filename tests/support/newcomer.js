import { solution } from "./play.js";

/** Leaves the first run's tutorial, and wins a classic board by clicks. */
export async function winFirstClassic(app) {
  for (const action of ["pause", "leave", "back", "classics"]) await app.press(action);
  await app.click('[data-level="meadow-1"]');
  await app.waitFor(".board .tile");
  await app.settled();
  for (const id of solution(app)) await app.pick(id);
  await app.waitFor('[data-dialog="won"]');
}
