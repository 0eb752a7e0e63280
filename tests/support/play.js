/** Playing through the commands. `rust` is anything with `invoke` and a data `folder`. */

import { execFileSync } from "node:child_process";
import { built, savedGame } from "./project.js";

/** The taps that win. A saved solution lists both tiles of a rope, and one tap takes both. */
export function solution(rust) {
  const { solution: line, twists = [] } = savedGame(rust.folder).deal;
  const ropes = new Map(twists.flatMap(([id, { rope }]) => (rope ? [[id, rope]] : [])));
  return line.filter((id, at) => !ropes.has(id) || ropes.get(id) !== ropes.get(line[at - 1]));
}

/** The pick least likely to make a triple. */
export function worstPick({ board, tray }) {
  const inTray = ({ kind }) => tray.filter((tile) => tile.kind === kind).length;
  const canBePicked = (tile) => tile.free && !tile.twist?.holdsBack;
  return board.filter(canBePicked).sort((a, b) => inTray(a) - inTray(b))[0].id;
}

export async function pickAll(rust, ids) {
  for (const id of ids) await rust.invoke("pick", { id });
}

export async function win(rust, source) {
  await rust.invoke("new_game", { source, seed: 1 });
  await pickAll(rust, solution(rust));
}

/** Fills the tray. `pick` makes each pick and resolves once Rust has it. */
export async function lose(rust, pick = (id) => rust.invoke("pick", { id })) {
  for (;;) {
    const { view } = await rust.invoke("current_game");
    if (view.status === "lost") return;
    await pick(worstPick(view));
  }
}

export async function setSettings(rust, change) {
  const { settings } = await rust.invoke("get_overview");
  await rust.invoke("set_settings", { settings: { ...settings, ...change } });
}

/** The built-in levels with the most tiles, and with the widest and the tallest board. */
export async function largestLevels(rust) {
  const { campaign, classics } = (await rust.invoke("get_overview")).catalogue;
  const levels = [];
  for (const { id } of [...classics, ...campaign.flatMap((chapter) => chapter.levels)]) {
    const { bounds, tiles } = await rust.invoke("get_picture", { of: { level: id } });
    levels.push({ id, tiles: tiles.length, ...bounds });
  }
  const most = (what) => levels.reduce((best, level) => (level[what] > best[what] ? level : best));
  return { deepest: most("tiles"), widest: most("width"), tallest: most("height"), all: levels };
}

/** The share code of a deal of these places. */
export function shareCode(places, difficulty, twists = []) {
  const input = JSON.stringify({ tiles: places.map((place) => ({ ...place, kind: null })) });
  const flags = ["--layout", "-", "--difficulty", difficulty, "--seed", "1", "--json"];
  flags.push(...twists.flatMap((twist) => ["--twists", twist]));
  return JSON.parse(execFileSync(built("sheepfold-cli"), ["tiles", "deal", ...flags], { input })).code;
}
