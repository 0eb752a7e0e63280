import { defineConfig } from "vitest/config";

/** Whole-product tests each run an app and a browser, so they take turns. */
const wholeProduct = (name) => ({
  test: {
    name,
    include: [`tests/${name}/*.test.js`],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 120_000,
  },
});

export default defineConfig({
  test: {
    projects: [
      { test: { name: "ui", include: ["ui/**/*.test.ts"], testTimeout: 60_000 } },
      { test: { name: "packaging", include: ["tests/packaging/*.test.js"], testTimeout: 300_000 } },
      wholeProduct("phone"),
      wholeProduct("window"),
      wholeProduct("install"),
    ],
  },
});
