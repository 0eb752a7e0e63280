/** Getting into a tile game and out of it. */

import { batch, signal } from "@preact/signals";
import type { GameSummary, GameView, Mode, Overview, Source, Turn } from "../../ipc/bindings.ts";
import { ask, report } from "../../shared/app/messages.ts";
import { closeScreen, goTo } from "../../shared/app/navigation.ts";
import { call } from "../../shared/backend/call.ts";
import { overview } from "../../shared/backend/overview.ts";
import { inTurn } from "../../shared/backend/queue.ts";
import { playSound } from "../../shared/feedback/sound.ts";
import { text } from "../../shared/i18n/text.ts";
import { gameId, showGame, view } from "./session.ts";
import { titleOf } from "./titles.ts";

export const dealing = signal(false);

function open(turn: Turn): void {
  batch(() => {
    showGame(turn);
    goTo("game");
  });
  playSound("deal");
}

/** A first run goes straight to the first lesson. */
export async function openFirstScreen({ firstRun, catalogue }: Overview): Promise<void> {
  const lesson = catalogue.campaign[0]?.levels[0];
  if (!firstRun || !lesson) return;
  goTo("campaign");
  await deal({ level: lesson.id }).catch(report);
}

/** Deals a game and shows it. It rejects if that fails. */
export async function deal(source: Source): Promise<void> {
  if (dealing.value) return;
  dealing.value = true;
  try {
    open(await inTurn(() => call("new_game", { source })));
  } finally {
    dealing.value = false;
  }
}

export function savedGame(mode: Mode): GameSummary | undefined {
  return overview().games.find((game) => game.title.mode === mode);
}

/** Asks, where a new game would replace one that has been played in. */
export async function mayReplace(mode: Mode): Promise<boolean> {
  const saved = savedGame(mode);
  if (!saved?.worthKeeping) return true;
  return ask({ ...text().ask.replace, detail: text().ask.replace.detail(titleOf(saved.title)) });
}

/** Plays what was chosen in a menu, continuing it if it is that mode's game in progress. */
export async function choose(mode: Mode, source: Source): Promise<void> {
  const saved = savedGame(mode);
  if (saved && saved.status !== "won" && isOf(saved, source)) await resume(mode);
  else if (leadsTo(saved, source) || (await mayReplace(mode))) await deal(source).catch(report);
}

function isOf({ title: { origin } }: GameSummary, source: Source): boolean {
  if (origin.type === "level") return "level" in source && source.level === origin.id;
  return origin.type === "daily" && "daily" in source && source.daily === origin.date;
}

function leadsTo(saved: GameSummary | undefined, source: Source): boolean {
  return saved?.status === "won" && JSON.stringify(saved.next) === JSON.stringify(source);
}

export function resume(mode: Mode): Promise<void> {
  return inTurn(() => call("resume_game", { mode })).then(open, report);
}

export function takeOver(moves: number): Promise<void> {
  return inTurn(() => call("take_over", { game: gameId.value, moves })).then(open, report);
}

/** Whether starting over would throw play away: a game that can go on, or a win within a run. */
function isAtStake({ status, moves, usable, carries, title }: GameView): boolean {
  if (title.mode === "test") return false;
  if (status === "won") return carries;
  return status === "lost" ? usable.length > 0 : moves > 0;
}

async function mayGiveUp(what: "restart" | "newDeal"): Promise<boolean> {
  return !isAtStake(view.value) || ask(text().ask[what]);
}

export async function restart(): Promise<void> {
  const game = gameId.value;
  if (await mayGiveUp("restart")) await inTurn(() => call("restart_game", { game })).then(open, report);
}

export async function dealAgain(source: Source): Promise<void> {
  if (await mayGiveUp("newDeal")) await deal(source).catch(report);
}

let leaving = false;

/** Back to the menus. That ends a lost game, so it asks first if a tool could still revive it. */
export async function leave(): Promise<void> {
  const { game, status } = view.value;
  if (leaving || (status === "lost" && isAtStake(view.value) && !(await ask(text().ask.giveUp)))) return;
  leaving = true;
  await inTurn(() => call("leave_game", { game })).catch(report);
  await closeScreen().finally(() => {
    leaving = false;
  });
}
