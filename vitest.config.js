import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Each whole-product test has its own app and saves, so files can share a worker and what it has loaded. */
const wholeProduct = (name, testTimeout) => ({
  test: { name, include: [`tests/${name}/*.test.js`], isolate: false, testTimeout, hookTimeout: 120_000 },
});

export default defineConfig({
  test: {
    // Most of the tests spend part of their time waiting for frames.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    projects: [
      { test: { name: "ui", include: ["ui/**/*.test.ts"], testTimeout: 60_000 } },
      { test: { name: "packaging", include: ["tests/packaging/*.test.js"], testTimeout: 300_000 } },
      wholeProduct("phone", 300_000),
      wholeProduct("sweep", 300_000),
      wholeProduct("window", 600_000),
      wholeProduct("desktop", 300_000),
      wholeProduct("install", 1_800_000),
    ],
  },
});
