import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { call } from "../app/commands.ts";
import { report } from "../app/messages.ts";
import { inTurn } from "../app/queue.ts";
import { formatTime } from "../i18n/format.ts";
import { view } from "./session.ts";

/** Kept outside the clock, which is gone while Settings or Help is open. */
const sinceReport = signal({ game: 0, reported: 0, ms: 0 });

function runRustClock(running: boolean): void {
  inTurn(() => call("set_clock", { running })).catch(report);
}

/** Starts and stops the game's clock in Rust, and counts the seconds between its reports. */
export function Clock({ running }: { running: boolean }) {
  const { game, timeMs: reported } = view.value;
  const counted = sinceReport.value;
  const shown = counted.game === game && counted.reported === reported ? reported + counted.ms : reported;
  const latest = useRef(shown);
  latest.current = shown;

  useEffect(() => {
    if (!running) return;
    runRustClock(true);
    return () => runRustClock(false);
  }, [running]);

  useEffect(() => {
    if (!running) return;
    const origin = performance.now() - (latest.current - reported);
    const timer = setInterval(() => {
      sinceReport.value = { game, reported, ms: performance.now() - origin };
    }, 250);
    return () => clearInterval(timer);
  }, [running, reported]);

  return <span role="timer">{formatTime(shown)}</span>;
}
