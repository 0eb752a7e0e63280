/** The board that is open, and the dealing and judging of it. */

import { batch, computed, signal } from "@preact/signals";
import type { BoardChoice, BoardView, CommandError, Difficulty } from "../../../ipc/bindings.ts";
import { report } from "../../../shared/app/messages.ts";
import { goTo, type Screen } from "../../../shared/app/navigation.ts";
import { asCommandError, call } from "../../../shared/backend/call.ts";

/** The first search, and each longer one. */
const SEARCHES_MS = [8_000, 30_000, 120_000, 600_000];
const TOOL_SEARCH_MS = 10_000;

export interface Work {
  task: "dealing" | "judging" | "findingTools";
  /** The most that it can take, if that is known. */
  ms: number | null;
}

const shown = signal<BoardView | null>(null);
export const board = computed(() => {
  if (!shown.value) throw new Error("no board is open");
  return shown.value;
});
/** Counts the boards opened, so that a late answer about one is not taken for the next. */
export const openings = signal(0);
/** The difficulty chosen for the next deal. */
export const band = signal<Difficulty>("medium");
export const work = signal<Work | null>(null);
export const failure = signal<CommandError | null>(null);
/** How many searches of the deal shown have run out of time. */
const searches = signal(0);
export const nextSearchMs = computed(() => SEARCHES_MS[searches.value] ?? null);

/** Whether it came with every face. */
export function isFaced({ given, size }: BoardView): boolean {
  return given === size.tiles;
}

/** Back from the board leads to `from`. */
export async function showBoard(choice: BoardChoice, from: Screen = "workshop"): Promise<void> {
  const view = await call("workshop_show", { board: choice });
  batch(() => {
    shown.value = view;
    openings.value++;
    // A wild re-deal would not be a fair one.
    band.value = isFaced(view) && view.ordered === "wild" ? "medium" : view.ordered;
    work.value = failure.value = null;
    searches.value = 0;
    goTo(from);
    goTo("workshop-board");
  });
}

/** Starts whatever the verdict still lacks. */
export function carryOn(): void {
  const { deal } = board.value;
  if (!deal) dealAt(band.value);
  else if (!deal.finding) judge();
  else if (deal.finding.type === "unwinnable" && !deal.ways) findTools();
}

export function dealAt(difficulty: Difficulty): void {
  band.value = difficulty;
  run({ task: "dealing", ms: null }, async () => {
    const view = await call("workshop_deal", { difficulty });
    searches.value = 0;
    return view;
  });
}

export function judge(): void {
  const ms = nextSearchMs.value;
  if (ms === null) return;
  run({ task: "judging", ms }, async () => {
    const view = await call("workshop_judge", { ms });
    searches.value++;
    return view;
  });
}

function findTools(): void {
  run({ task: "findingTools", ms: TOOL_SEARCH_MS }, () =>
    call("workshop_find_tools", { ms: TOOL_SEARCH_MS }),
  );
}

export async function restoreFaces(): Promise<void> {
  shown.value = await call("workshop_restore", {});
  work.value = failure.value = null;
  searches.value = 0;
  carryOn();
}

export async function keep(name: string): Promise<void> {
  shown.value = await call("workshop_keep", { name });
}

export function cancelWork(): void {
  if (!work.value) return;
  work.value = null;
  call("workshop_cancel", {}).catch(report);
}

async function run(mine: Work, request: () => Promise<BoardView>): Promise<void> {
  const opening = openings.value;
  work.value = mine;
  failure.value = null;
  try {
    const view = await request();
    // Even after Cancel: it came too late, and this is the board that Rust now holds.
    if (openings.value === opening) shown.value = view;
    if (work.value !== mine) return;
    work.value = null;
    carryOn();
  } catch (thrown) {
    if (work.value !== mine) return;
    const error = asCommandError(thrown);
    work.value = null;
    failure.value = error.code === "cancelled" ? null : error;
  }
}
