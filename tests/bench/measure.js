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
