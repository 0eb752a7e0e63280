/** A walk through every screen and panel, for the layout checks, axe and the screenshots. */

import { editorTour } from "./editor-tour.js";
import { gomokuTour } from "./gomoku-tour.js";
import { guide } from "./guide.js";
import { largestLevels, lose, pickAll, solution, win } from "./play.js";
import { transferTour } from "./transfer-tour.js";
import { workshopTour } from "./workshop-tour.js";

/** Gives the menus something to show. */
async function playForAWhile(rust) {
  const { catalogue, today } = await rust.invoke("get_overview");
  for (const { id } of catalogue.campaign[0].levels.slice(0, 4)) await win(rust, { level: id });
  for (const level of ["meadow-1", "meadow-1", "mahjong-1", "hanzi-1"]) await win(rust, { level });
  await win(rust, { daily: today });
  await win(rust, { daily: today });
  await rust.invoke("new_game", { source: { level: "hanzi-4" }, seed: 1 });
  await lose(rust);
  await rust.invoke("new_game", { source: { level: "meadow-2" }, seed: 1 });
  await pickAll(rust, solution(rust).slice(0, 4));
}

/** Calls `visit` with the name of each stop, while the page shows it. */
export async function tour({ page, rust }, visit) {
  const { press, stop, screen, dialog, back } = guide(page, visit);
  /** Sets a game up through the commands, and continues it from the home screen. */
  const playing = async (source, play) => {
    await page.goto("about:blank");
    await rust.invoke("new_game", { source, seed: 1 });
    await play?.();
    await page.goto(home);
    await press("continue");
    await page.waitForSelector(".board .tile");
  };
  const finish = async (source) => {
    await playing(source, () => pickAll(rust, solution(rust).slice(0, -1)));
    await page.click(".board .tile");
  };

  const home = page.url();
  await stop("first-run", ".board .tile");
  await page.goto("about:blank");
  await playForAWhile(rust);
  await page.goto(home);
  await stop("home");
  for (const name of ["campaign", "daily", "help"]) {
    await screen(name);
    await back("home");
  }
  await screen("classics");
  await page.click('[data-level="code-1"]');
  await dialog("question");
  await press("no");
  await back("home");
  await screen("free");
  await press("enter-code");
  await page.fill("textarea", "hello");
  await press("play-code");
  await stop("code", ".error-text:not(:empty)");
  await back("free");
  await back("home");
  await screen("records");
  for (const tab of ["statistics", "achievements"]) {
    await page.click(`[data-option="${tab}"]`);
    await stop(tab);
  }
  await back("home");
  await screen("settings");
  await screen("about");
  await press("crates");
  await stop("about-crates", ".crates .licences:not(:empty)");

  const { deepest, widest, tallest } = await largestLevels(rust);
  await playing({ level: deepest.id }, () => pickAll(rust, solution(rust).slice(0, 8)));
  await stop("deepest-board");
  await page.keyboard.press("k");
  await stop("counts", ".kind-counts");
  await page.keyboard.press("k");
  for (const [name, key] of Object.entries({ keys: "?", pause: "p" })) {
    await page.keyboard.press(key);
    await dialog(name);
    await back("game");
  }
  for (const [name, { id }] of Object.entries({ "widest-board": widest, "tallest-board": tallest })) {
    await playing({ level: id });
    await stop(name);
  }
  await playing({ level: "mahjong-1" }, () => pickAll(rust, solution(rust).slice(0, 2)));
  await page.click('[data-tool="hint"]');
  await stop("hint", ".marked");
  await playing({ level: "code-1" }, () => lose(rust));
  await dialog("lost");
  await press("review");
  await stop("review", ".review .marked");
  await playing({ level: "code-1" }, async () => {
    await lose(rust);
    await rust.invoke("move_out");
    await rust.invoke("more_slots");
  });
  await stop("tools-used");
  await finish({ level: "hanzi-2" });
  await dialog("won");
  await finish({ level: "hanzi-6" });
  await dialog("finale");
  await editorTour({ page, rust }, visit);
  await gomokuTour({ page, rust }, visit);
  await workshopTour({ page, rust }, visit);
  await page.goto(home);
  await transferTour({ page, rust }, visit);
}
