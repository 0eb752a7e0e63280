import "./art/fonts.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { followSettings } from "./app/appearance.ts";
import { ignoreStrayTaps, showFocusAfterKeys } from "./app/input.ts";
import { logError, logUncaughtErrors } from "./app/log.ts";
import { handleBack } from "./app/navigation.ts";
import { loadOverview, overview } from "./app/overview.ts";
import { en } from "./i18n/en.ts";
import { zh } from "./i18n/zh.ts";
import { openFirstScreen } from "./play/launch.ts";
import { returnAfterReplacing } from "./transfer/offer.ts";

logUncaughtErrors();
try {
  await loadOverview();
  followSettings();
  handleBack();
  ignoreStrayTaps();
  showFocusAfterKeys();
  if (!returnAfterReplacing()) await openFirstScreen(overview());
  render(<App />, document.body);
} catch (thrown) {
  // The language is among the settings that did not load.
  logError(thrown);
  render(<p class="card" role="alert">{`${en.errors.taskFailed} ${zh.errors.taskFailed}`}</p>, document.body);
}
