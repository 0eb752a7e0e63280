import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/project.js";

const read = (file) => readFileSync(join(root, file), "utf8");
const manifest = JSON.parse(read("package.json"));

test("the crates, the UI and the AppStream metadata give one version", () => {
  const crates = read("Cargo.toml").match(/^version = "(.*)"/m)[1];
  const release = read("packaging/linux/metainfo.xml").match(/<release version="([^"]*)"/)[1];
  expect([crates, release]).toEqual([manifest.version, manifest.version]);
});

test("each of Tauri's npm packages is of its crate's minor version, or `tauri build` refuses", () => {
  const { packages } = JSON.parse(read("package-lock.json"));
  const names = Object.keys(manifest.dependencies).filter((name) => name.startsWith("@tauri-apps/"));
  expect(names).toContain("@tauri-apps/api");
  for (const name of names) {
    const crate = name.replace("@tauri-apps/", "tauri-").replace("tauri-api", "tauri");
    const minor = read("Cargo.lock").match(new RegExp(`name = "${crate}"\\s+version = "(\\d+\\.\\d+)`))[1];
    expect(packages[`node_modules/${name}`].version.split(".", 2).join("."), name).toBe(minor);
  }
});

test("every file that a system's bundle settings name is there", () => {
  const settings = readdirSync(join(root, "src-tauri")).filter((name) => name.endsWith(".conf.json"));
  const paths = settings.flatMap((name) => read(`src-tauri/${name}`).match(/(?<="\.\.\/)[^"]+/g));
  const sources = paths.filter((path) => !path.startsWith("ui/dist"));
  expect(sources).toContain("packaging/apple/Info.plist");
  for (const path of sources) expect(read(path), path).not.toBe("");
});
