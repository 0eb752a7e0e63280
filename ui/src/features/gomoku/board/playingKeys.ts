import type { KeyRow } from "../../../shared/components/KeyTable.tsx";
import { text } from "../../../shared/i18n/text.ts";

/** The keys of a board on which stones are played. */
export function playingKeys(): KeyRow[] {
  const words = text().gomoku.keys;
  return [
    [text().keys.arrows, words.move],
    ["Enter", words.place],
  ];
}
