import type { LevelCard } from "../../ipc/bindings.ts";
import { overview } from "../../shared/backend/overview.ts";

export function campaignLevels(): LevelCard[] {
  return overview().catalogue.campaign.flatMap((chapter) => chapter.levels);
}

export function countWon(levels: LevelCard[]): number {
  return levels.filter((level) => level.stars > 0).length;
}

export function countStars(levels: LevelCard[]): number {
  return levels.reduce((stars, level) => stars + level.stars, 0);
}

/** The level after the furthest win, or at the end one that was skipped. */
export function nextCampaignLevel(): LevelCard | undefined {
  const levels = campaignLevels();
  const afterFurthest = levels.map((level) => level.stars > 0).lastIndexOf(true) + 1;
  return levels[afterFurthest] ?? levels.find((level) => level.stars === 0);
}
