import type { DailyWin, Origin, Title } from "../../ipc/bindings.ts";
import { formatDate, formatNumber, formatTime } from "../../shared/i18n/format.ts";
import { boardName, text } from "../../shared/i18n/text.ts";

/** Empty for a game that is not on a built-in board. */
function boardNameOf(origin: Origin): string {
  if (origin.type === "practice") return boardNameOf(origin.of);
  if (origin.type === "free") return boardName(origin.pattern);
  return origin.type === "level" ? boardName(origin.id) : "";
}

export function titleOf({ origin, number }: Title): string {
  const words = text().titles;
  const own = boardNameOf(origin);
  switch (origin.type) {
    case "level":
      return number ? words.numbered(number, own) : own;
    case "daily":
      return words[origin.stage](formatDate(origin.date));
    case "free":
      return origin.zen ? words.zen(own) : own;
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
