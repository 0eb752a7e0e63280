import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect } from "vitest";
import { winFirstClassic } from "../support/newcomer.js";
import { removeFolder, root, scratchFolder, target } from "../support/project.js";
import { openWindow } from "../support/window.js";
import { test } from "../window/fixtures.js";
import { copyReleasedData, lookAtReleasedData, shownByRelease } from "./released.js";

const BUILD_MS = 3_600_000;

let outside, repository, builds;
const installed = (name) => join(outside, "bin", name);

function run(program, args, input) {
  return execFileSync(program, args, { cwd: outside, input, encoding: "utf8" });
}

beforeAll(() => {
  outside = scratchFolder();
  // Cargo names its own clones after this, which lets them be found and removed.
  repository = join(outside, basename(outside).toLowerCase());
  run("git", ["clone", "--quiet", "--bare", root, repository]);

  // A copy saves compiling Tauri again. Sharing the folder would leave this commit's build in it,
  // which cargo would then take for that of the working tree.
  mkdirSync(join(target, "tmp"), { recursive: true });
  builds = mkdtempSync(join(target, "tmp", "install-"));
  if (existsSync(join(target, "release"))) run("cp", ["-a", join(target, "release"), builds]);

  const from = ["--locked", "--git", pathToFileURL(repository).href];
  run("cargo", ["install", ...from, "--root", outside, "--target-dir", builds, "sheepfold", "sheepfold-cli"]);
  removeCargosClones();
}, BUILD_MS);

function removeCargosClones() {
  const home = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  for (const folder of [join(home, "git/db"), join(home, "git/checkouts")].filter(existsSync)) {
    const clones = readdirSync(folder).filter((name) => name.startsWith(basename(repository)));
    for (const name of clones) removeFolder(join(folder, name));
  }
}

afterAll(() => {
  removeCargosClones();
  for (const folder of [outside, builds]) removeFolder(folder);
});

test("the installed app plays a level, with its sources gone", async ({ desktop, home, onTestFinished }) => {
  const app = await openWindow(desktop, home, installed("sheepfold"));
  onTestFinished(() => app.kill());
  await winFirstClassic(app);
  expect(await app.text('[data-figure="score"]')).toBe("2,000");
});

test("the installed app opens the data of a5dfd70", async ({ desktop, home, onTestFinished }) => {
  copyReleasedData(home);
  const app = await openWindow(desktop, home, installed("sheepfold"));
  onTestFinished(() => app.kill());
  expect(await lookAtReleasedData(app)).toEqual(await shownByRelease());
});

test("the installed tools solve a deal, and play Gomoku", () => {
  const cli = (args, input) => JSON.parse(run(installed("sheepfold-cli"), [...args, "--json"], input));
  const { tray, tiles } = cli(["tiles", "deal", "--level", "hanzi-2", "--seed", "1"]);
  const { verdict, solution } = cli(["tiles", "solve", "-"], JSON.stringify({ tray, tiles }));
  expect([verdict, new Set(solution).size]).toEqual(["winnable", tiles.length]);
  expect(run(installed("pbrain-sheepfold"), [], "START 15\nBEGIN\nEND\n")).toMatch(/^7,7$/m);
});
