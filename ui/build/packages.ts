import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MODULES = fileURLToPath(new URL("../../node_modules", import.meta.url));
const CACHE = join(MODULES, ".cache", "sheepfold-art");

export function packageFile(name: string, path: string): Buffer {
  return readFileSync(join(MODULES, name, path));
}

/** Remembers what `make` cuts from a package, until the package or the `request` changes. */
export async function cachedCut(name: string, request: string, make: () => Promise<Buffer>): Promise<Buffer> {
  const key = createHash("sha256").update(packageFile(name, "package.json")).update(request).digest("hex");
  const path = join(CACHE, key);
  if (existsSync(path)) return readFileSync(path);

  const cut = await make();
  // Renamed into place, so that an interrupted build leaves no half-written entry.
  const staging = `${path}.${process.pid}`;
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(staging, cut);
  renameSync(staging, path);
  return cut;
}
