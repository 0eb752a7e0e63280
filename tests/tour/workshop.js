import { blank, GNOME_MAPS, IMPOSSIBLE, keepLevel } from "../support/boards.js";
import { win } from "../support/play.js";

async function read({ page, press }, map) {
  await page.fill("textarea", map);
  await press("read");
}

export const WORKSHOP = {
  "workshop-open": {
    async walk({ page, press, stop, screen }) {
      await press("workshop");
      await stop("workshop", ".my-levels");
      await screen("workshop-open");
      await read({ page, press }, IMPOSSIBLE.slice(0, 60));
      await stop("workshop-bad-map", ".error-text:not(:empty)");
      await read({ page, press }, IMPOSSIBLE);
      await stop("workshop-impossible", '[data-verdict="unwinnable"] [data-action="watch"]');
    },
  },
  "workshop-board": {
    async walk({ page, click, press, stop, dialog, back }) {
      await press("workshop", "workshop-open");
      await read({ page, press }, GNOME_MAPS);
      await stop("workshop-maps", "[data-map]");
      await click('[data-map="0"]');
      await stop("workshop-winnable", '[data-verdict="winnable"]');
      await press("keep");
      await dialog("level-name");
      await back("workshop-board");
      await press("watch", "yes");
      await page.locator(".scrubber input").fill("4");
      await stop("workshop-solution", ".review .marked");
    },
  },
  "workshop-deepen": {
    async walk({ page, press, stop }) {
      await press("workshop", "workshop-open");
      await read({ page, press }, blank(36, 6));
      await stop("workshop-flat", 'main:has([data-verdict="winnable"]) [data-action="deepen"]');
    },
  },
  "workshop-levels": {
    async prepare(rust) {
      await keepLevel(rust, "Gate", blank(9, 3));
      await keepLevel(rust, "W".repeat(40), IMPOSSIBLE);
      await win(rust, { workshop: { level: await keepLevel(rust, "Haystack", blank(36, 4)) } });
    },
    async walk({ page, press, stop, dialog }) {
      await press("workshop");
      await stop("workshop-levels", "[data-my-level]");
      await page.click('[data-action="level-menu"]');
      await dialog("level-menu");
      await press("delete");
      await stop("workshop-deleted", ".undo-bar");
      await press("deleted-levels");
      await stop("deleted-levels", "[data-deleted-level]");
      await page.evaluate(() => emitFromTauri("file-drag", "dropped"));
      await dialog("bad-drop");
    },
  },
};
