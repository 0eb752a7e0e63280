import "./honours.css";
import type { Achievement } from "../../ipc/bindings.ts";
import { Icon, type IconName } from "../art/Icon.tsx";
import { text } from "../i18n/text.ts";

/** An icon and its words. Without words it is left out. */
export type Honour = [IconName, string | false | null | undefined | 0];

function describeAward(achievement: Achievement): string {
  return text().result.earned(text().achievements[achievement].name);
}

/** A line for each achievement, for a toast or a speech bubble. */
export function describeEarned(earned: Achievement[]): string {
  return earned.map(describeAward).join("\n");
}

export function awards(earned: Achievement[]): Honour[] {
  return earned.map((achievement) => ["award", describeAward(achievement)]);
}

/** What a win has brought the player. */
export function Honours({ lines }: { lines: Honour[] }) {
  return (
    <ul class="honours">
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
