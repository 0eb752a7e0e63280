import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { config, removeFolder, root, scratchFolder, target } from "../support/project.js";
import { shownByRelease } from "./released.js";

const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const MENU_ENTRY = "usr/share/applications/Sheepfold.desktop";
const METADATA = `usr/share/metainfo/${config.identifier}.metainfo.xml`;

/** What scripts/package has built. */
function packageOf(kind) {
  const folder = join(target, "release/bundle", kind);
  const isCurrent = (name) => name.includes(version) && name.endsWith(`.${kind}`);
  return join(folder, readdirSync(folder).find(isCurrent));
}

function run(program, ...args) {
  return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

let unpacked;
beforeAll(() => {
  unpacked = scratchFolder();
  run("dpkg-deb", "--extract", packageOf("deb"), unpacked);
});
afterAll(() => removeFolder(unpacked));

test("the .deb is at most 8 MiB", () => {
  expect(statSync(packageOf("deb")).size).toBeLessThanOrEqual(8 * 2 ** 20);
});

test("the menu entry is valid, is under Games, and has a Chinese name", () => {
  expect(run("desktop-file-validate", join(unpacked, MENU_ENTRY))).toBe("");
  const entry = readFileSync(join(unpacked, MENU_ENTRY), "utf8");
  expect(entry).toMatch(/^Categories=Game;/m);
  expect(entry).toMatch(/^Name\[zh_CN\]=叠叠羊$/m);
});

test("the AppStream metadata validates together with the files that it names", () => {
  const { status, stdout } = spawnSync("appstreamcli", ["validate-tree", "--no-net", unpacked]);
  expect(String(stdout)).toContain(config.identifier);
  expect(status, String(stdout)).toBe(0);
});

test.for([
  ["deb", (path) => run("dpkg-deb", "--contents", path)],
  ["rpm", (path) => run("rpm", "--query", "--list", "--package", path)],
])("the .%s holds the app, its menu entry, icons and notices", ([kind, list]) => {
  const contents = list(packageOf(kind));
  const icons = ["128x128/apps/sheepfold.png", "scalable/apps/sheepfold.svg"];
  const notices = ["sheepfold/notices.txt", "sheepfold/notices-crates.txt"];
  for (const file of ["usr/bin/sheepfold", MENU_ENTRY, METADATA, ...icons, ...notices]) {
    expect(contents).toContain(`${file}\n`);
  }
});

test("an ordinary user wins a level offline, a reinstall keeps their progress, and a5dfd70's data opens", async ({
  onTestFinished,
}) => {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  const here = (file) => join(import.meta.dirname, file);
  const asRoot = process.getuid() === 0 ? [] : ["sudo"];
  const sandbox = [...asRoot, here("sandbox"), folder];
  const printed = run(
    ...sandbox,
    process.execPath,
    here("reinstall.js"),
    "install",
    folder,
    packageOf("deb"),
  );
  const { networks, before, wasRemoved, after, released } = JSON.parse(printed);

  expect([networks, before.user, wasRemoved]).toEqual([["lo"], 65534, true]);
  expect(before.progress.game.moves).toBe(4);
  expect(after.progress).toEqual(before.progress);
  expect(after.shown).toMatch(/Meadow 1.*2,000/);
  expect(released).toEqual(await shownByRelease());
});
