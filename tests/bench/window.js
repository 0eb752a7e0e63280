/** The real window: a pick's round trip with its save. */

import { statSync } from "node:fs";
import { join } from "node:path";
import { largestLevels, solution } from "../support/play.js";
import { until } from "../support/project.js";
import { openWindow } from "../support/window.js";
import { spread } from "./figures.js";
import { onDesktop } from "./measure.js";

const GAMES = 5;

/** Runs in the page. */
async function timePicks(ids, command = "pick") {
  const times = [];
  for (const id of ids) {
    const began = performance.now();
    await window.__TAURI_INTERNALS__.invoke(command, { id });
    times.push(performance.now() - began);
  }
  return times;
}

await onDesktop(async (desktop, home) => {
  const app = await openWindow(desktop, home);
  // Big games in the other modes make the save as large as a keen player's.
  const { today } = await app.invoke("get_overview");
  await app.invoke("new_game", { source: { daily: today } });
  await app.run(timePicks, solution(app));
  await app.invoke("new_game", { source: { daily: today } });
  await app.invoke("new_game", { source: { level: (await largestLevels(app)).deepest.id } });
  const timeGames = async (start) => {
    const picks = [];
    for (let seed = 0; seed < GAMES; seed++) {
      await start({ level: "hanzi-6" }, seed);
      picks.push(...(await app.run(timePicks, solution(app))));
    }
    return spread(picks);
  };
  const drawing = await timeGames(async (source, seed) => {
    await app.play(source, seed);
    // By then the page has finished starting, which includes opening the audio device.
    await until("the clock to tick", async () => (await app.text('[role="timer"]')) !== "0:00");
  });
  await app.press("pause");
  await app.settled();
  const atRest = await timeGames((source, seed) => app.invoke("new_game", { source, seed }));
  const idle = await app.run(timePicks, Array(1200).fill(0), "cancel_deal");
  const saveKb = statSync(join(app.folder, "progress.json")).size / 1000;
  console.log(`pick with its save of ${saveKb.toFixed(0)} KB, window at rest, ms: ${atRest}`);
  console.log(`the same while the window redraws its clock, ms: ${drawing}`);
  console.log(`a command that does nothing, as a gauge of the machine's noise, ms: ${spread(idle)}`);
  await app.kill();
});
