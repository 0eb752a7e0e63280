let last: Promise<unknown> = Promise.resolve();

/** Runs a task after all earlier ones have ended, so that Rust gets moves in the order tapped. */
export function enqueue<T>(task: () => Promise<T>): Promise<T> {
  const outcome = last.then(task);
  last = outcome.catch(() => undefined);
  return outcome;
}
