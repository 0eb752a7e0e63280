import { setImmediate as idle } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { enqueue } from "./queue.ts";

test("a task starts only when the one before it has ended", async () => {
  let finish = (_) => {};
  const first = enqueue(
    () =>
      new Promise((resolve) => {
        finish = resolve;
      }),
  );
  const task = vi.fn(async () => "second");
  const second = enqueue(task);
  await idle();
  expect(task).not.toHaveBeenCalled();
  finish("first");
  expect(await Promise.all([first, second])).toEqual(["first", "second"]);
});

test("a task that fails rejects its own promise, and the queue goes on", async () => {
  const failed = enqueue(() => Promise.reject("refused"));
  const next = enqueue(async () => "done");
  await expect(failed).rejects.toBe("refused");
  await expect(next).resolves.toBe("done");
});
