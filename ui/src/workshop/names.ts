import type { LevelName, MapSize } from "../bindings.ts";
import { formatNumber } from "../i18n/format.ts";
import { text } from "../i18n/text.ts";

export function shownName(name: LevelName): string {
  return name || text().workshop.untitled;
}

export function shownSize({ tiles, layers }: MapSize): string {
  return text().workshop.size(formatNumber(tiles), layers);
}
