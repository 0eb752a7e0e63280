import { afterEach, expect, test, vi } from "vitest";

/** A fresh copy of the module, on a machine whose audio device cannot be opened. */
async function withBrokenDevice() {
  const open = vi.fn();
  vi.stubGlobal(
    "AudioContext",
    class {
      constructor() {
        open();
        throw new Error("no audio device");
      }
    },
  );
  vi.resetModules();
  return { open, ...(await import("./sound.ts")) };
}

afterEach(() => vi.unstubAllGlobals());

test("playing never opens the device", async () => {
  const { open, playSound } = await withBrokenDevice();
  playSound("pick");
  expect(open).not.toHaveBeenCalled();
});

test("the device stays closed while sound is off", async () => {
  const { open, prepareSound, setSoundEnabled } = await withBrokenDevice();
  setSoundEnabled(false);
  prepareSound();
  expect(open).not.toHaveBeenCalled();
  setSoundEnabled(true);
  prepareSound();
  expect(open).toHaveBeenCalledOnce();
});

test("a broken device is tried once, and throws nothing", async () => {
  const { open, prepareSound, playSound } = await withBrokenDevice();
  prepareSound();
  prepareSound();
  playSound("win");
  expect(open).toHaveBeenCalledOnce();
});
