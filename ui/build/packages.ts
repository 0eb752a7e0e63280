import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PLUGIN = fileURLToPath(new URL(".", import.meta.url));
const MODULES = join(PLUGIN, "../../node_modules");
const CACHE = join(MODULES, ".cache", "sheepfold-art");

export function packageFile(name: string, path: string): Buffer {
  return readFileSync(join(MODULES, name, path));
}

/** Caches what `make` builds from a package, until the `request`, the package or this plugin changes. */
export function cachedFromPackage(
  name: string,
  request: string,
  make: () => Promise<Buffer>,
): Promise<Buffer> {
  return cached(`${packageFile(name, "package.json")}${request}`, make);
}

/** Caches what `make` returns, until its `inputs` or this plugin change. */
export async function cached(inputs: string, make: () => Promise<Buffer>): Promise<Buffer> {
  const key = createHash("sha256").update(inputs);
  for (const file of readdirSync(PLUGIN).filter((entry) => entry.endsWith(".ts"))) {
    key.update(readFileSync(join(PLUGIN, file)));
  }
  const path = join(CACHE, key.digest("hex"));
  if (existsSync(path)) return readFileSync(path);

  const cut = await make();
  // Renamed into place, so that an interrupted build leaves no half-written entry.
  const staging = `${path}.${process.pid}`;
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(staging, cut);
  renameSync(staging, path);
  return cut;
}
