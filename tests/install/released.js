/** The data folder that release a5dfd70 wrote, and what that release showed of it. */

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { config, root } from "../support/project.js";

const FIXTURES = join(root, "crates/app/tests/fixtures/a5dfd70");

export function copyReleasedData(home) {
  cpSync(join(FIXTURES, "folder"), join(home, config.identifier), { recursive: true });
}

/** `ask` gives a command's reply. */
async function progressFrom(ask) {
  const { catalogue, scores, daily, recovery, unsaved } = await ask("get_overview");
  return {
    troubles: [recovery, unsaved],
    stars: catalogue.campaign.flatMap(({ levels }) => levels.map(({ id, stars }) => `${id} ${stars}`)),
    bestScores: Object.fromEntries(Object.entries(scores).map(([board, { top }]) => [board, top[0].score])),
    dailies: Object.keys(daily.days).sort(),
    game: await ask("share_code"),
    gomoku: (await ask("gomoku_current")).position.moves,
    myLevels: (await ask("list_levels")).levels.map(({ name }) => name),
  };
}

/** Continues the saved game in an app just opened on that data, and tells what it has. */
export async function lookAtReleasedData(app) {
  await app.press("continue");
  await app.waitFor(".board .tile");
  const onScreen = {
    language: await app.run(() => document.documentElement.lang.slice(0, 2)),
    tiles: await app.tilesOnBoard(),
  };
  return { onScreen, ...(await progressFrom((command) => app.invoke(command))) };
}

/** What `lookAtReleasedData` must tell. */
export async function shownByRelease() {
  const shown = JSON.parse(readFileSync(join(FIXTURES, "shown.json"), "utf8"));
  const onScreen = {
    language: shown.get_overview.settings.language,
    tiles: shown.current_game.view.board.length,
  };
  return { onScreen, ...(await progressFrom((command) => shown[command])) };
}
