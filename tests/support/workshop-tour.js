/** The workshop's part of the tour. */

import { blank, GNOME_MAPS, IMPOSSIBLE, keepLevel } from "./boards.js";
import { guide } from "./guide.js";
import { win } from "./play.js";

export async function workshopTour({ page, rust }, visit) {
  const { press, stop, screen, dialog, back } = guide(page, visit);
  const open = async (map) => {
    await page.fill("textarea", map);
    await press("read");
  };

  await page.reload();
  await press("workshop");
  await stop("workshop", ".my-levels");
  await screen("workshop-open");
  await open(IMPOSSIBLE.slice(0, 60));
  await stop("workshop-bad-map", ".error-text:not(:empty)");
  await open(IMPOSSIBLE);
  await stop("workshop-impossible", '[data-verdict="unwinnable"] [data-action="watch"]');
  await back("workshop");

  await press("workshop-open");
  await open(GNOME_MAPS);
  await stop("workshop-maps", "[data-map]");
  await page.click('[data-map="0"]');
  await stop("workshop-winnable", '[data-verdict="winnable"]');
  await press("watch");
  await press("yes");
  await page.locator(".scrubber input").fill("4");
  await stop("workshop-solution", ".review .marked");
  await back("workshop-board");
  await press("keep");
  await dialog("level-name");
  await press("save-name");

  await back("workshop-maps");
  await back("workshop");
  await back("home");
  await keepLevel(rust, "W".repeat(40), IMPOSSIBLE);
  await win(rust, { workshop: { level: await keepLevel(rust, "Haystack", blank(36, 4)) } });
  await press("workshop");
  await stop("workshop-levels", "[data-my-level]");
  await page.click('[data-action="level-menu"]');
  await dialog("level-menu");
  await press("delete");
  await stop("workshop-deleted", ".undo-bar");
  await page.evaluate(() => emitFromTauri("file-drag", "dropped"));
  await dialog("bad-drop");
  await back("workshop");
}
