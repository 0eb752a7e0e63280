import type { Achievement } from "../../ipc/bindings.ts";
import { Icon, type IconName } from "../../shared/art/Icon.tsx";
import { overview } from "../../shared/backend/overview.ts";
import { Meter } from "../../shared/components/Marks.tsx";
import { formatNumber } from "../../shared/i18n/format.ts";
import { text } from "../../shared/i18n/text.ts";

const ICONS: Record<Achievement, IconName> = {
  firstWin: "flag",
  firstChapter: "footprints",
  halfCampaign: "map",
  wholeCampaign: "mountain",
  threeStars: "star",
  allClassics: "crown",
  hanziRun: "medal",
  hardWin: "target",
  fiendishWin: "zap",
  wildWin: "dices",
  winStreak: "trophy",
  firstDaily: "calendar-days",
  dailyWeek: "flame",
  dailyMonth: "sparkles",
  tilesCleared: "layout-grid",
  gomokuWin: "cpu",
  gomokuRivals: "users",
  gomokuMaster: "award",
  gomokuPuzzles: "puzzle",
};

export function Achievements() {
  return (
    <ul class="card achievements">
      {overview().goals.map(({ achievement, done, needed }) => {
        const { name, goal } = text().achievements[achievement];
        const earned = done === needed;
        return (
          <li key={achievement} data-earned={earned}>
            <span class="badge">
              <Icon name={ICONS[achievement]} />
            </span>
            <div>
              <h2>{name}</h2>
              <small>{goal}</small>
              <div class="goal">
                <Meter fraction={done / needed} />
                <small>
                  {earned ? text().records.earned : `${formatNumber(done)} / ${formatNumber(needed)}`}
                </small>
              </div>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
