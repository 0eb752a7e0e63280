import { expect, onTestFinished, test, vi } from "vitest";
import { onNewDay } from "./midnight.ts";

test("midnight is noticed once, also after the device has slept through it", () => {
  vi.useFakeTimers({ now: new Date(2026, 11, 31, 23, 59) });
  onTestFinished(() => vi.useRealTimers());
  const action = vi.fn();
  const stop = onNewDay(action);
  vi.advanceTimersByTime(50_000);
  expect(action).not.toHaveBeenCalled();
  vi.advanceTimersByTime(60_000);
  expect(action).toHaveBeenCalledOnce();
  vi.setSystemTime(new Date(2027, 0, 3));
  vi.advanceTimersByTime(5000);
  expect(action).toHaveBeenCalledTimes(2);
  stop();
});
