import { ICON_NAMES } from "../src/shared/art/iconNames.ts";
import { iconCollection } from "./iconify.ts";

/** `<Icon>` sets these once on its root, where a style sheet can override them. */
const INHERITED = / (?:fill="none"|stroke(?:-linecap|-linejoin|-width)?="[^"]*")/g;

/** The source of the `virtual:icons` module. */
export function iconModule(): string {
  const lucide = iconCollection("lucide");
  const bodies = ICON_NAMES.map((name) => [name, lucide(name).replace(INHERITED, "")]);
  return `export default ${JSON.stringify(Object.fromEntries(bodies))};`;
}
