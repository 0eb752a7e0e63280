import { computed, signal } from "@preact/signals";

/** Whose conventions numbers and dates follow. */
export const locale = signal("en");

/** `4:07`, or `1:04:07`. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (n: number) => String(n).padStart(2, "0");
  return hours > 0 ? `${hours}:${two(minutes)}:${two(seconds % 60)}` : `${minutes}:${two(seconds % 60)}`;
}

// `toLocaleString` builds a formatter on each call, which is too slow for the score.
const numbers = computed(() => new Intl.NumberFormat(locale.value));

export function formatNumber(number: number): string {
  return numbers.value.format(number);
}

/** Dates are `YYYY-MM-DD` as Rust gives them, and are kept in UTC so that no time zone shifts them. */
export function formatDate(
  date: string,
  parts: Intl.DateTimeFormatOptions = { month: "short", day: "numeric" },
): string {
  return new Date(date).toLocaleDateString(locale.value, { ...parts, timeZone: "UTC" });
}

/** An instant, on the player's clock. */
export function formatMoment(time: string | number): string {
  return new Date(time).toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" });
}

export function shiftDate(date: string, { days = 0, months = 0 }): string {
  const shifted = new Date(date);
  shifted.setUTCMonth(shifted.getUTCMonth() + months, shifted.getUTCDate() + days);
  return shifted.toISOString().slice(0, 10);
}
