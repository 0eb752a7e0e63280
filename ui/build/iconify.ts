import { packageFile } from "./packages.ts";

interface Collection {
  icons: Record<string, { body: string }>;
  aliases?: Record<string, { parent: string }>;
}

/** Opens an Iconify collection, and returns a look-up from an icon's name to its SVG markup. */
export function iconCollection(prefix: string): (name: string) => string {
  const json = packageFile(`@iconify-json/${prefix}`, "icons.json").toString();
  const { icons, aliases }: Collection = JSON.parse(json);
  return (name) => {
    const icon = icons[aliases?.[name]?.parent ?? name];
    if (!icon) throw new Error(`@iconify-json/${prefix} has no icon named "${name}"`);
    return icon.body;
  };
}
