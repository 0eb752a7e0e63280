/** What Rust says of the fold, in words, and the player's commands. */

import type { ChapterCard, Feat, SheepCard, SheepId } from "../../ipc/bindings.ts";
import { announce, showError } from "../../shared/app/messages.ts";
import { call } from "../../shared/backend/call.ts";
import { loadOverview, overview } from "../../shared/backend/overview.ts";
import { enqueue } from "../../shared/backend/queue.ts";
import { text } from "../../shared/i18n/text.ts";

export function sheepName(id: SheepId): string {
  return text().fold.sheep[id][0];
}

export function sheepLine(id: SheepId): string {
  return text().fold.sheep[id][1];
}

export function earnedSheep(): SheepCard[] {
  return overview().fold.sheep.filter((sheep) => sheep.earned);
}

export function cardsOf(ids: SheepId[]): SheepCard[] {
  return ids.flatMap((id) => overview().fold.sheep.find((sheep) => sheep.id === id) ?? []);
}

/** The chapters up to the one that this feat closes, or none if it closes none. */
export function chaptersUpTo(feat: Feat): ChapterCard[] {
  const { campaign } = overview().catalogue;
  return feat.type === "chapter" ? campaign.slice(0, campaign.findIndex(({ id }) => id === feat.of) + 1) : [];
}

/** Whether it is the last chapter's sheep, which arrives with the ending. */
export function endsCampaign({ feat }: SheepCard): boolean {
  return chaptersUpTo(feat).length === overview().catalogue.campaign.length;
}

export function describeFeat(feat: Feat): string {
  const { fold, gomoku } = text();
  switch (feat.type) {
    case "chapter":
      return fold.feats.chapter(chaptersUpTo(feat).flatMap(({ levels }) => levels).length);
    case "stars":
    case "dailyStreak":
    case "puzzles":
      return fold.feats[feat.type](feat.of);
    case "beat":
    case "beatUnaided":
      return fold.feats[feat.type](gomoku.opponents[feat.of].name);
    default:
      return fold.feats[feat.type];
  }
}

export function welcome(arrivals: SheepCard[]): Promise<void> {
  const sheep = arrivals.map(({ id }) => id);
  return enqueue(() => call("welcome_sheep", { sheep })).then(loadOverview, showError);
}

export function chooseCompanion(sheep: SheepId): Promise<void> {
  const show = () => {
    announce(text().fold.chosen(sheepName(sheep)));
    return loadOverview();
  };
  return enqueue(() => call("choose_companion", { sheep })).then(show, showError);
}
