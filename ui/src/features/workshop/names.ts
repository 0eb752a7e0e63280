import type { LevelName, MapSize } from "../../ipc/bindings.ts";
import { formatNumber } from "../../shared/i18n/format.ts";
import { text } from "../../shared/i18n/text.ts";

export function displayName(name: LevelName): string {
  return name || text().workshop.untitled;
}

export function displaySize({ tiles, layers }: MapSize): string {
  return text().workshop.size(formatNumber(tiles), layers);
}
