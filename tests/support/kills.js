import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pickAll, solution } from "./play.js";
import { openWindow } from "./window.js";

/**
 * Kills the real app with a pick under way, again and again, and opens it after each kill. Returns
 * how each reopening found the game: `kept` or `lost` for that last pick, or else what was wrong.
 */
export async function killRepeatedly(desktop, home, times) {
  const outcomes = [];
  let app = await openWindow(desktop, home);
  try {
    for (let kill = 0; kill < times; kill++) {
      if (kill % 50 === 0) await app.invoke("new_game", { source: { level: "hanzi-6" }, seed: kill });
      const [first, second, last] = solution(app).slice((await app.view()).moves);
      await pickAll(app, [first]);
      const began = performance.now();
      const { view } = await app.invoke("pick", { id: second });
      const roundTripMs = performance.now() - began;
      app.invoke("pick", { id: last }).catch(() => "the app was killed first");
      // Successive kills are spread evenly over the time that a pick and its save take.
      await setTimeout(((kill * 0.618) % 1) * roundTripMs);
      await app.kill();
      const midSave = existsSync(join(app.folder, "moves.next"));
      app = await openWindow(desktop, home);
      outcomes.push({ midSave, found: await inspect(app, view, last) });
    }
  } finally {
    await app.kill();
  }
  return outcomes;
}

async function inspect(app, before, last) {
  const { recovery, unsaved } = await app.invoke("get_overview");
  if (recovery || unsaved) return recovery ?? unsaved;
  const view = await app.view();
  const ids = (board) => board.map((tile) => tile.id);
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
  if (same([view.board, view.tray], [before.board, before.tray])) return "lost";
  const afterLast = ids(before.board).filter((id) => id !== last);
  return same(ids(view.board), afterLast) ? "kept" : `${view.moves} moves after ${before.moves}`;
}
