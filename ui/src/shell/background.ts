import { call } from "../shared/backend/call.ts";
import { logError } from "../shared/backend/log.ts";

/** Has Rust's searches and dealing wait while the page is hidden, which only the page knows on a desktop. */
export function suspendWhileHidden(): void {
  const report = () => call("set_hidden", { hidden: document.hidden }).catch(logError);
  document.addEventListener("visibilitychange", report);
  // A page that is replaced is hidden first.
  report();
}
