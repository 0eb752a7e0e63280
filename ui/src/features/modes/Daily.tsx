import "./daily.css";
import { useSignal } from "@preact/signals";
import { Icon } from "../../shared/art/Icon.tsx";
import { overview } from "../../shared/backend/overview.ts";
import { IconButton } from "../../shared/components/Button.tsx";
import { CopyButton } from "../../shared/components/CopyButton.tsx";
import { Figures, Stars } from "../../shared/components/Marks.tsx";
import { Page } from "../../shared/components/Page.tsx";
import { PlayButton } from "../../shared/components/PlayButton.tsx";
import { formatDate, formatNumber, formatTime, shiftDate } from "../../shared/i18n/format.ts";
import { text } from "../../shared/i18n/text.ts";
import { ContinueButton } from "../play/Continue.tsx";
import { choose, savedGame } from "../play/launch.ts";
import { dailyResult } from "../play/titles.ts";

/** Any Monday, to get the weekdays' names from. */
const A_MONDAY = "2024-01-01";

export function Daily() {
  const { daily, today } = overview();
  const words = text().daily;
  const chosen = useSignal<string | null>(null);
  const date = chosen.value ?? today;
  const win = daily.days[date];
  const select = (day: string) => {
    chosen.value = day;
  };
  return (
    <Page name="daily" title={text().modes.daily} footer={<DayButton date={date} />}>
      <section class="card stack">
        <Figures
          figures={[
            [words.streak, daily.streak],
            [words.bestStreak, daily.bestStreak],
            [words.daysWon, Object.values(daily.days).filter(Boolean).length],
          ]}
        />
        <Calendar key={today} chosen={date} onChoose={select} />
        {win ? (
          <div class="day-result">
            <Stars count={win.stars} />
            <b>{`${formatNumber(win.score)} · ${formatTime(win.timeMs)}`}</b>
            <CopyButton
              key={date}
              action="copy-result"
              label={words.copyResult}
              content={() => dailyResult(date, win, date === today ? daily.streak : 0)}
            />
          </div>
        ) : (
          <small>{words.about}</small>
        )}
      </section>
    </Page>
  );
}

function DayButton({ date }: { date: string }) {
  const { daily, today } = overview();
  const words = text().daily;
  const saved = savedGame("daily");
  const origin = saved?.title.origin;
  if (saved && origin?.type === "daily" && origin.date === date) return <ContinueButton game={saved} />;
  const progress = daily.days[date];
  return (
    <PlayButton
      action="play"
      label={progress ? words.playAgain : date === today ? words.playToday : words.playDay}
      detail={text().titles[progress === undefined ? "warmUp" : "main"](formatDate(date))}
      onClick={() => choose("daily", { daily: date })}
    />
  );
}

function Calendar({ chosen, onChoose }: { chosen: string; onChoose: (date: string) => void }) {
  const { daily, today } = overview();
  const words = text().daily;
  const month = useSignal(`${chosen.slice(0, 8)}01`);
  const first = month.value;
  const next = shiftDate(first, { months: 1 });
  const days = Array.from({ length: 31 }, (_, days) => shiftDate(first, { days })).filter(
    (day) => day < next,
  );
  const weekdays = Array.from({ length: 7 }, (_, days) => shiftDate(A_MONDAY, { days }));
  const turn = (months: number) => () => {
    month.value = shiftDate(first, { months });
  };
  return (
    <>
      <div class="month">
        <IconButton
          icon="chevron-left"
          action="previous-month"
          label={words.previousMonth}
          onClick={turn(-1)}
        />
        <h2 aria-live="polite">{formatDate(first, { year: "numeric", month: "long" })}</h2>
        <IconButton
          icon="chevron-right"
          action="next-month"
          label={words.nextMonth}
          disabled={next > today}
          onClick={turn(1)}
        />
      </div>
      <div class="calendar">
        {weekdays.map((day) => (
          <small key={day} aria-hidden="true">
            {formatDate(day, { weekday: "narrow" })}
          </small>
        ))}
        {days.map((day) => (
          <button
            key={day}
            type="button"
            class={daily.days[day] ? "day won" : "day"}
            style={{ gridColumn: String(new Date(day).getUTCDay() || 7) }}
            data-date={day}
            aria-label={`${formatDate(day, { dateStyle: "full" })} ${daily.days[day] ? words.won : ""}`}
            aria-current={day === today && "date"}
            aria-pressed={day === chosen}
            disabled={day > today}
            onClick={() => onChoose(day)}
          >
            {Number(day.slice(8))}
            {daily.days[day] && <Icon name={daily.days[day].onTime ? "flame" : "check"} />}
          </button>
        ))}
      </div>
    </>
  );
}
