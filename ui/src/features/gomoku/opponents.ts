import type { Opponent } from "../../ipc/bindings.ts";

/** Each opponent's picture in Noto Emoji, from the weakest to the strongest. */
export const PORTRAITS: Record<Opponent, string> = {
  random: "front-facing-baby-chick",
  beginner: "pig-face",
  casual: "rabbit-face",
  club: "dog-face",
  expert: "fox",
  master: "wolf",
};

export const OPPONENTS = Object.keys(PORTRAITS) as Opponent[];

export function portraitUrl(opponent: Opponent): string {
  return `/faces/opponents/${opponent}.svg`;
}
