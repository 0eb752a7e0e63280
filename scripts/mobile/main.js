/** `npm run android` and `npm run ios`: check the tools, generate the native project, and build it. */

import { existsSync } from "node:fs";
import { android } from "./android.js";
import { drawIcons } from "./icons.js";
import { ios } from "./ios.js";
import { ROOT, tauri } from "./tools.js";

const INIT_ONLY = "--init-only";

const [name, ...args] = process.argv.slice(2);
const platform = { android, ios }[name];
const options = args.filter((arg) => arg !== INIT_ONLY);
process.chdir(ROOT);

const missing = platform.missing(options);
if (missing.length > 0) {
  console.error(`To build Sheepfold for ${platform.title}, you still need:`);
  for (const need of missing) console.error(`  - ${need}`);
  console.error("docs/building.md has the details.");
  process.exit(1);
}

if (!existsSync("node_modules/@tauri-apps/cli")) {
  console.error("Please run `npm ci` first.");
  process.exit(1);
}

// Tauri's `init` keeps the files that it finds, and Xcode's project lists only those present by then.
platform.addOwnFiles();
if (!existsSync(platform.projectFile)) tauri(name, "init", "--ci", "--skip-targets-install");
platform.adjustProject?.();
drawIcons();
if (!args.includes(INIT_ONLY)) tauri(name, "build", ...platform.buildOptions(options));
