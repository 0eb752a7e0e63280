/** Kills the real app 200 times during play, and fails unless it always reopens whole. */

import { killRepeatedly } from "../support/kills.js";
import { onDesktop } from "./measure.js";

await onDesktop(async (desktop, home) => {
  const outcomes = await killRepeatedly(desktop, home, 200);
  const count = (found) => outcomes.filter((outcome) => outcome.found === found).length;
  const wrong = outcomes.filter(({ found }) => found !== "kept" && found !== "lost");
  const midSave = outcomes.filter((outcome) => outcome.midSave).length;
  console.log(`${outcomes.length} kills, ${midSave} of them in the middle of a save`);
  console.log(`the pick under way was kept ${count("kept")} times and lost ${count("lost")} times`);
  console.log(`anything worse: ${wrong.length}`, ...wrong.map(({ found }) => found));
  if (wrong.length > 0) process.exitCode = 1;
});
