import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { call } from "../app/commands.ts";
import { report } from "../app/messages.ts";
import { inTurn } from "../app/queue.ts";
import { formatTime } from "../i18n/format.ts";
import { view } from "./session.ts";

function runRustClock(running: boolean): void {
  inTurn(() => call("set_clock", { running })).catch(report);
}

/** Starts and stops the game's clock in Rust, and counts the seconds between its reports. */
export function Clock({ running }: { running: boolean }) {
  const reported = view.value.timeMs;
  const sinceReport = useSignal({ reported, ms: 0 });
  const shown = sinceReport.value.reported === reported ? reported + sinceReport.value.ms : reported;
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
      sinceReport.value = { reported, ms: performance.now() - origin };
    }, 250);
    return () => clearInterval(timer);
  }, [running, reported]);

  return <span role="timer">{formatTime(shown)}</span>;
}
