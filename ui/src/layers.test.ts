import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "vitest";

/** A folder imports only from itself and from the folders before it. */
const ORDER = [
  "ipc",
  "shared/lib",
  "shared/art",
  "shared/styles",
  "shared/backend",
  "shared/i18n",
  "shared/feedback",
  "shared/app",
  "shared/components",
  "stage",
  "features/fold",
  "features/play",
  "features/gomoku",
  "features/puzzles",
  "features/modes",
  "features/records",
  "features/workshop",
  "features/transfer",
  "features/help",
  "features/settings",
  "features/home",
  "shell",
];
/** The stage is given its state and its words, so it may import only folders that hold neither. */
const STAGE_MAY_USE = ["ipc", "shared/lib", "shared/art", "stage"];

const folderOf = (file) => ORDER.find((folder) => file.startsWith(`${folder}/`));

/** For each source file, the files inside ui/src that it imports. */
function importGraph(sources) {
  const imports = ([file, source]) => {
    const paths = [...source.matchAll(/\b(?:from|import)\s*\(?["'](\.[^"']+)["']/g)];
    const targets = paths.map(([, path]) => posix.join(posix.dirname(file), path));
    return [file, targets.filter((target) => !target.startsWith("../"))];
  };
  return new Map(Object.entries(sources).map(imports));
}

function importsAgainstOrder(graph) {
  return [...graph].flatMap(([file, targets]) => {
    const folder = folderOf(file);
    if (!folder) return `${file} is in no listed folder`;
    const allowed = folder === "stage" ? STAGE_MAY_USE : ORDER.slice(0, ORDER.indexOf(folder) + 1);
    return targets.filter((to) => !allowed.includes(folderOf(to))).map((to) => `${file} imports ${to}`);
  });
}

function circles(graph) {
  const found = [];
  const visited = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) found.push([...path.slice(path.indexOf(file)), file].join(" > "));
    if (visited.has(file)) return;
    visited.add(file);
    for (const target of graph.get(file) ?? []) visit(target, [...path, file]);
  };
  for (const file of graph.keys()) visit(file, []);
  return found;
}

const files = readdirSync(import.meta.dirname, { recursive: true })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
const graph = importGraph(
  Object.fromEntries(files.map((file) => [file, readFileSync(new URL(file, import.meta.url), "utf8")])),
);

test("every import follows the order of the folders", () => {
  expect(graph.get("shell/main.tsx")).toContain("shell/App.tsx");
  expect(importsAgainstOrder(graph)).toEqual([]);
});

test("no files import each other in a circle", () => {
  expect(circles(graph)).toEqual([]);
});

test("each kind of fault is found", () => {
  const faulty = importGraph({
    "shared/lib/a.ts": 'import type { B } from "../../features/play/b.ts";',
    "features/play/b.ts": 'export { c } from "./c.ts";',
    "features/play/c.ts": 'await import("./b.ts");',
    "stage/d.ts": 'import "../shared/i18n/text.ts";',
    "features/new/e.ts": "",
  });
  expect(importsAgainstOrder(faulty)).toEqual([
    "shared/lib/a.ts imports features/play/b.ts",
    "stage/d.ts imports shared/i18n/text.ts",
    "features/new/e.ts is in no listed folder",
  ]);
  expect(circles(faulty)).toEqual(["features/play/b.ts > features/play/c.ts > features/play/b.ts"]);
});
