import "./reward-list.css";
import type { Achievement } from "../../ipc/bindings.ts";
import { Icon, type IconName } from "../art/Icon.tsx";
import { text } from "../i18n/text.ts";

/** An icon and its words. Without words it is left out. */
export type RewardLine = [IconName, string | false | null | undefined | 0];

function describeAchievement(achievement: Achievement): string {
  return text().result.earned(text().achievements[achievement].name);
}

/** A line for each achievement, for a toast or a speech bubble. */
export function describeEarned(earned: Achievement[]): string {
  return earned.map(describeAchievement).join("\n");
}

export function achievementLines(earned: Achievement[]): RewardLine[] {
  return earned.map((achievement) => ["award", describeAchievement(achievement)]);
}

/** The records, bonuses and achievements of a win. */
export function RewardList({ lines }: { lines: RewardLine[] }) {
  return (
    <ul class="rewards">
      {lines
        .filter(([, words]) => words)
        .map(([icon, words]) => (
          <li key={words}>
            <Icon name={icon} />
            {words}
          </li>
        ))}
    </ul>
  );
}
