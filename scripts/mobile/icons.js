/** Phones cut an icon to their own shape, so theirs are the desktop's without its rounded plate. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tauri } from "./tools.js";

const SOURCES = "src-tauri/gen/icon-sources";
const UNCUT = "#picture { clip-path: none }";

/** Android shows only the middle two thirds of a layer, and may cut that to a circle. */
const WITH_MARGIN = "-42 -42 212 212";

function variant(style, viewBox = "0 0 128 128") {
  return readFileSync("icons/icon.svg", "utf8")
    .replace(/viewBox="[^"]*"/, `viewBox="${viewBox}"`)
    .replace("</svg>", `<style>${UNCUT} ${style}</style></svg>`);
}

/** Draws the icons into each native project that has been generated. */
export function drawIcons() {
  const files = {
    "whole.svg": variant(""),
    "back.svg": variant("#sheep { display: none }"),
    "front.svg": variant("#pasture { display: none }", WITH_MARGIN),
    "icons.json": JSON.stringify({ default: "whole.svg", android_bg: "back.svg", android_fg: "front.svg" }),
  };
  mkdirSync(SOURCES, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(SOURCES, name), text);
  // Tauri finds the projects in the `gen` beside its output folder.
  tauri("icon", join(SOURCES, "icons.json"), "--output", "src-tauri/icons");
}
