import type { DailyWin, Title } from "../bindings.ts";
import { formatDate, formatNumber, formatTime } from "../i18n/format.ts";
import { named, text } from "../i18n/text.ts";

export function titleOf({ origin, name, number }: Title): string {
  const words = text().titles;
  const own = name && named(name);
  switch (origin.type) {
    case "level":
      return number ? words.numbered(number, own ?? "") : (own ?? origin.id);
    case "daily":
      return words[origin.stage](formatDate(origin.date));
    case "free":
      return origin.zen ? words.zen(own ?? "") : (own ?? text().modes.free);
    case "practice":
      return own ? words.practice(own) : text().modes.practice;
    case "shared":
      return text().modes.shared;
    case "custom":
    case "opened":
      return origin.name || text().workshop.untitled;
    case "test":
      return text().workshop.test;
  }
}

/** A day's result as text to paste in a chat. It gives nothing of the board away. */
export function dailyResult(date: string, win: Omit<DailyWin, "onTime">, streak: number): string {
  const stars = "★".repeat(win.stars).padEnd(3, "☆");
  const result = text().daily.result(date, stars, formatNumber(win.score), formatTime(win.timeMs));
  return streak > 1 ? `${result}\n${text().daily.streakOf(streak)}` : result;
}
