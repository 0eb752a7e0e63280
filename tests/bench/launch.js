/**
 * The time from starting the process to the first paint, which waits for the UI's data. Other Tauri
 * programs that are named, such as an earlier release or a bare app, take turns with this one.
 */

import { built, removeFolder, scratchFolder, until } from "../support/project.js";
import { openWindow } from "../support/window.js";
import { spread } from "./figures.js";
import { onDesktop } from "./measure.js";

const LAUNCHES = 15;

const paintedAt = () =>
  performance.timeOrigin + performance.getEntriesByName("first-contentful-paint")[0]?.startTime;

await onDesktop(async (desktop) => {
  const programs = [built("sheepfold"), ...process.argv.slice(2)];
  const runs = programs.map((program) => ({ program, home: scratchFolder(), times: [] }));
  // The first launch makes the save and the web view's caches, and is not counted.
  for (let launch = 0; launch <= LAUNCHES; launch++) {
    for (const { program, home, times } of runs) {
      const app = await openWindow(desktop, home, program);
      const time = (await until("the first paint", () => app.run(paintedAt))) - app.launchedAt;
      if (launch > 0) times.push(time);
      await app.kill();
    }
  }
  for (const { program, home, times } of runs) {
    console.log(`${program}, ms: ${spread(times)}`);
    removeFolder(home);
  }
});
