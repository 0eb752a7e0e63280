import { computed, signal } from "@preact/signals";
import type { GameId, GameView, TileId, Tool, Turn } from "../../ipc/bindings.ts";
import { showError } from "../../shared/app/messages.ts";
import { asCommandError, call } from "../../shared/backend/call.ts";
import { settings } from "../../shared/backend/overview.ts";
import { enqueue } from "../../shared/backend/queue.ts";
import { text } from "../../shared/i18n/text.ts";
import type { Scene } from "../../stage/scene.ts";
import { reactToHint, reactToRefusal, reactToTurn, say, speech, warnOfLoss } from "./reactions.ts";

interface Shown extends Scene {
  view: GameView;
}

const TOOL_COMMANDS = {
  undo: "undo",
  shuffle: "shuffle",
  moveOut: "move_out",
  moreSlots: "more_slots",
} as const;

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
export const panel = signal<"pause" | "keys" | "lost" | null>(null);

function sceneOf(turn: Turn): Shown {
  return { ...turn, marked: turn.view.hinted[0] ?? null, steps: turn.view.hinted };
}

export function showGame({ view }: Turn): void {
  speech.value = null;
  panel.value = null;
  shown.value = sceneOf({ view, events: [] });
}

export function pick(id: TileId): Promise<boolean> {
  return move(async (game) => {
    const turn = await call("pick", { game, id });
    if (!("attempt" in turn)) showMove(turn);
  });
}

export function playTool(tool: Tool): Promise<unknown> {
  if (tool === "hint") return hint();
  return move(async (game) => {
    shuffling.value = tool === "shuffle";
    showMove(await call(TOOL_COMMANDS[tool], { game }));
  });
}

/** Goes back to the moment of bad luck. */
export function stepBack(): Promise<boolean> {
  return move(async (game) => {
    // A second press may have been queued behind the first.
    if (view.value.status !== "lost") return;
    showMove(await call("step_back", { game }));
    say(text().loss.steppedBack);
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
  shown.value = sceneOf(turn);
  if (panel.value === "lost") panel.value = null;
  reactToTurn(turn, faces.value);
  updateWarning().catch(showError);
}

/**
 * The search holds up no move, and costs nothing if one overtakes it. The hint is then paid for in
 * its turn in the queue, so that it is shown before any later move is made.
 */
async function hint(): Promise<void> {
  const asked = await enqueue(async () => scene.value);
  if (hintingAt.value === asked) return;
  hintingAt.value = asked;
  try {
    await call("prepare_hint", { game: asked.view.game });
    await move(async (game) => {
      if (scene.value !== asked) return;
      const { hint, ...turn } = await call("hint", { game });
      shown.value = sceneOf(turn);
      reactToHint(hint, faces.value);
    });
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
