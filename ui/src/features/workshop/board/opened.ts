/** The board that is open, and the dealing and judging of it. */

import { batch, computed, signal } from "@preact/signals";
import type { BoardChoice, BoardView, CommandError, Difficulty } from "../../../ipc/bindings.ts";
import { showError } from "../../../shared/app/messages.ts";
import { goTo, type Screen } from "../../../shared/app/navigation.ts";
import { asCommandError, call } from "../../../shared/backend/call.ts";

/** The first search, and each longer one, which goes on from where the last stopped. */
const SEARCHES_MS = [8_000, 30_000, 120_000, 600_000];
const TOOL_SEARCH_MS = 10_000;

export interface Job {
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
export const openCount = signal(0);
/** The difficulty chosen for the next deal. */
export const band = signal<Difficulty>("medium");
export const job = signal<Job | null>(null);
export const failure = signal<CommandError | null>(null);
/** How many searches of the deal shown have run out of time. */
const searches = signal(0);
export const nextSearchMs = computed(() => SEARCHES_MS[searches.value] ?? null);

/** Whether it came with every face. */
export function hasAllFaces({ given, size }: BoardView): boolean {
  return given === size.tiles;
}

/** Back from the board leads to `from`. */
export async function showBoard(choice: BoardChoice, from: Screen = "workshop"): Promise<void> {
  const view = await call("workshop_show", { board: choice });
  batch(() => {
    shown.value = view;
    openCount.value++;
    // A wild re-deal would not be a fair one.
    band.value = hasAllFaces(view) && view.ordered === "wild" ? "medium" : view.ordered;
    job.value = failure.value = null;
    searches.value = 0;
    goTo(from);
    goTo("workshop-board");
  });
}

/** Starts the next job that the verdict needs. */
export function continueAnalysis(): void {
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
    if (nextSearchMs.value === null) dropSearch();
    return view;
  });
}

function findTools(): void {
  run({ task: "findingTools", ms: TOOL_SEARCH_MS }, () =>
    call("workshop_find_tools", { ms: TOOL_SEARCH_MS }),
  );
}

export async function restoreFaces(): Promise<void> {
  showAnew(await call("workshop_restore", {}));
}

export async function setDeepened(on: boolean): Promise<void> {
  // Rust cancels the job in hand, whose answer is about the other form.
  job.value = null;
  const view = await call("workshop_deepen", { on });
  if (view.deal) band.value = view.ordered;
  showAnew(view);
}

function showAnew(view: BoardView): void {
  shown.value = view;
  job.value = failure.value = null;
  searches.value = 0;
  continueAnalysis();
}

export async function keep(name: string): Promise<void> {
  shown.value = await call("workshop_keep", { name });
}

export function cancelJob(): void {
  if (!job.value) return;
  job.value = null;
  call("workshop_cancel", {}).catch(showError);
}

export function leaveBoard(): void {
  cancelJob();
  const finding = board.value.deal?.finding;
  if (!finding || finding.type === "undecided") dropSearch();
}

/** An unfinished search is kept for a longer one, and takes much memory. */
function dropSearch(): void {
  call("workshop_drop_search", {}).catch(showError);
}

async function run(mine: Job, request: () => Promise<BoardView>): Promise<void> {
  const opening = openCount.value;
  job.value = mine;
  failure.value = null;
  try {
    const view = await request();
    // Even after Cancel: it came too late, and this is the board that Rust now holds.
    if (openCount.value === opening) shown.value = view;
    if (job.value !== mine) return;
    job.value = null;
    continueAnalysis();
  } catch (thrown) {
    if (job.value !== mine) return;
    const error = asCommandError(thrown);
    job.value = null;
    failure.value = error.code === "cancelled" ? null : error;
  }
}
