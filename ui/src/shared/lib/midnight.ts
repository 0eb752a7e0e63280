/** A timer set for midnight would be late after the device has slept, so the date is polled. */
const POLL_MS = 5000;

/** Runs `action` whenever the local date changes, until the function that it returns is called. */
export function onNewDay(action: () => void): () => void {
  let day = new Date().toDateString();
  const timer = setInterval(() => {
    const before = day;
    day = new Date().toDateString();
    if (day !== before) action();
  }, POLL_MS);
  return () => clearInterval(timer);
}
