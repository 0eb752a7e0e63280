import { computed, signal } from "@preact/signals";
import type { GameId, GameView, TileId, Tool, Turn } from "../../ipc/bindings.ts";
import { showError } from "../../shared/app/messages.ts";
import { asCommandError, call } from "../../shared/backend/call.ts";
import { settings } from "../../shared/backend/overview.ts";
import { enqueue } from "../../shared/backend/queue.ts";
import type { Scene } from "../../stage/scene.ts";
import { reactToHint, reactToRefusal, reactToTurn, speech, warnOfLoss } from "./reactions.ts";

interface Shown extends Scene {
  view: GameView;
}

const TOOL_COMMANDS = {
  undo: "undo",
  shuffle: "shuffle",
  moveOut: "move_out",
  moreSlots: "more_slots",
} as const;

/** How long a hint delays later moves. After that, the next one makes Rust drop it. */
const HINT_WAIT_MS = 250;

const shown = signal<Shown | null>(null);

/** The last turn that Rust sent. The game's screens open only once there is one. */
export const scene = computed(() => {
  if (!shown.value) throw new Error("no game is shown");
  return shown.value;
});
export const view = computed(() => scene.value.view);
export const gameId = computed(() => view.value.game);
export const status = computed(() => view.value.status);
export const faces = computed(() => settings.value.faces ?? view.value.faces);
const shuffling = signal(false);
/** The scene for which a hint is being worked out. */
const hintingAt = signal<Shown | null>(null);
export const thinking = computed(() => shuffling.value || hintingAt.value === scene.value);

/** The panel over a game in play. It stays while Settings or Help is open above it. */
export const panel = signal<"pause" | "keys" | null>(null);

export function showGame({ view }: Turn): void {
  speech.value = null;
  panel.value = null;
  shown.value = { view, events: [], marked: null };
}

export function pick(id: TileId): Promise<boolean> {
  return move(async (game) => showMove(await call("pick", { game, id })));
}

export function playTool(tool: Tool): Promise<boolean> {
  return move(async (game) => {
    shuffling.value = tool === "shuffle";
    if (tool === "hint") await Promise.race([hint(game), new Promise((go) => setTimeout(go, HINT_WAIT_MS))]);
    else showMove(await call(TOOL_COMMANDS[tool], { game }));
  });
}

/** Queues a move for the game now on screen, and resolves to whether it was made. */
function move(make: (game: GameId) => Promise<void>): Promise<boolean> {
  const game = gameId.value;
  return enqueue(async () => {
    try {
      await make(game);
      return true;
    } catch (thrown) {
      reactToRefusal(asCommandError(thrown));
      return false;
    } finally {
      shuffling.value = false;
    }
  });
}

function showMove(turn: Turn): void {
  shown.value = { ...turn, marked: null };
  reactToTurn(turn, faces.value);
  updateWarning().catch(showError);
}

async function hint(game: GameId): Promise<void> {
  const asked = scene.value;
  // Asking again while the last hint is pending, or still marked, would spend two hints on one answer.
  if (hintingAt.value === asked) return;
  if (asked.marked !== null) {
    shown.value = { ...asked, events: [] };
    return;
  }
  hintingAt.value = asked;
  try {
    const { hint, ...turn } = await call("hint", { game });
    if (scene.value !== asked) return;
    shown.value = { ...turn, marked: hint.type === "pick" ? hint.id : null };
    reactToHint(hint);
  } catch (thrown) {
    reactToRefusal(asCommandError(thrown));
  } finally {
    if (hintingAt.value === asked) hintingAt.value = null;
  }
}

/** It is not queued: the next tap must not wait for it, and makes Rust drop it. */
export async function updateWarning(): Promise<void> {
  const { game, moves, status } = view.value;
  const lost = settings.value.warnWhenLost && status === "playing" && (await call("check_lost", { game }));
  if (gameId.value === game && view.value.moves === moves) warnOfLoss(lost);
}
