import { setImmediate as idle } from "node:timers/promises";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

/** The commands sent so far, each with the functions that answer it. */
const sent = vi.hoisted(() => []);
const settings = vi.hoisted(() => ({ value: {} }));
vi.mock("@tauri-apps/api/core", () => ({
  invoke: (name, args) => new Promise((resolve, reject) => sent.push({ name, args, resolve, reject })),
}));
vi.mock("../../shared/backend/overview.ts", () => ({ settings }));
vi.mock("../../shared/app/messages.ts", () => ({ showError: vi.fn() }));
vi.mock("./reactions.ts", () => ({
  speech: {},
  reactToHint: vi.fn(),
  reactToRefusal: vi.fn(),
  reactToTurn: vi.fn(),
  warnOfLoss: vi.fn(),
}));

const turn = (moves, game = 1) => ({ view: { game, moves, status: "playing" }, events: [] });
const HINT = { ...turn(0), hint: { type: "pick", id: 7 } };
const names = () => sent.map(({ name }) => name);

let session: typeof import("./session.ts");
let reactions: typeof import("./reactions.ts");

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  vi.resetModules();
  vi.clearAllMocks();
  sent.length = 0;
  settings.value = {};
  session = await import("./session.ts");
  reactions = await import("./reactions.ts");
  session.showGame(turn(0));
});
afterEach(() => vi.useRealTimers());

async function answer(index, reply, how = "resolve") {
  await idle();
  sent[index][how](reply);
  await idle();
}

test("picks reach Rust one at a time and in order, and a refused one stops no other", async () => {
  const picks = [4, 5, 6].map(session.pick);
  await idle();
  expect(sent).toHaveLength(1);
  await answer(0, turn(1));
  await answer(1, { code: "tileCovered" }, "reject");
  await answer(2, turn(2));
  expect(sent.map(({ args }) => args.id)).toEqual([4, 5, 6]);
  expect(await Promise.all(picks)).toEqual([true, false, true]);
  expect(reactions.reactToRefusal).toHaveBeenCalledExactlyOnceWith({ code: "tileCovered" });
  expect(session.view.value.moves).toBe(2);
});

test("a queued pick names the game that was on screen when it was tapped", async () => {
  session.pick(4);
  session.showGame(turn(0, 2));
  await idle();
  expect(sent[0].args).toEqual({ game: 1, id: 4 });
});

test("asking again for a hint that is pending or marked spends no second one", async () => {
  session.playTool("hint");
  session.playTool("hint");
  await vi.runAllTimersAsync();
  expect(session.thinking.value).toBe(true);
  await answer(0, HINT);
  await session.playTool("hint");
  expect([names(), session.scene.value.marked, session.thinking.value]).toEqual([["hint"], 7, false]);
});

test("a pick overtakes a slow hint, whose answer is then dropped", async () => {
  session.playTool("hint");
  session.pick(4);
  await vi.runAllTimersAsync();
  await answer(1, turn(1));
  await answer(0, HINT);
  expect([session.view.value.moves, session.scene.value.marked]).toEqual([1, null]);
  expect(reactions.reactToHint).not.toHaveBeenCalled();
});

test("a warning about an earlier position is dropped", async () => {
  settings.value = { warnWhenLost: true };
  session.pick(4);
  session.pick(5);
  await answer(0, turn(1));
  await answer(2, turn(2));
  expect(names()).toEqual(["pick", "check_lost", "pick", "check_lost"]);
  await answer(1, true);
  await answer(3, false);
  expect(reactions.warnOfLoss).toHaveBeenCalledExactlyOnceWith(false);
});
