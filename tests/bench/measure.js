import { readFileSync } from "node:fs";
import { startDesktop } from "../support/desktop.js";
import { removeFolder, scratchFolder } from "../support/project.js";

/** Gives `measure` a display and an empty home folder, and tidies both away. */
export async function onDesktop(measure) {
  const [desktop, home] = [await startDesktop(), scratchFolder()];
  try {
    await measure(desktop, home);
  } finally {
    desktop.stop();
    removeFolder(home);
  }
}

export function proportionalMiB(pids) {
  const kib = (pid) => Number(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(/^Pss:\s+(\d+)/m)[1]);
  return Math.round(pids.reduce((sum, pid) => sum + kib(pid), 0) / 1024);
}
