import "../shared/art/fonts.css";
import "../shared/styles/tokens.css";
import "../shared/styles/base.css";
import "../shared/styles/controls.css";
import "../shared/styles/contrast.css";
import { render } from "preact";
import { leaveArrivalsAtGate } from "../features/fold/Arrivals.tsx";
import { openFirstScreen } from "../features/play/launch.ts";
import { returnAfterReplacing } from "../features/transfer/offer.ts";
import { applySettings } from "../shared/app/appearance.ts";
import { applyLanguage, markPage } from "../shared/app/language.ts";
import { clearMessages } from "../shared/app/messages.ts";
import { handleBack, screen } from "../shared/app/navigation.ts";
import { loadFoldArt } from "../shared/art/foldArt.ts";
import { logError, logUncaughtErrors } from "../shared/backend/log.ts";
import { companion, loadOverview, overview } from "../shared/backend/overview.ts";
import { preloadScreens } from "../shared/components/onDemand.tsx";
import { showLanguage } from "../shared/i18n/current.ts";
import { describeError } from "../shared/i18n/text.ts";
import { showFocusAfterKeys } from "../shared/lib/input.ts";
import { App } from "./App.tsx";
import { suspendWhileHidden } from "./background.ts";
import { blockBrowserCommands } from "./browserCommands.ts";
import { ignoreDoublePresses } from "./doublePresses.ts";
import { followWithMusic } from "./places.ts";

async function start(): Promise<void> {
  const foldArt = loadFoldArt().catch(logError);
  await loadOverview();
  await applyLanguage();
  // The mascot is in the script, so only another companion has to be waited for.
  if (companion.value !== "belle") await foldArt;
  leaveArrivalsAtGate();
  applySettings();
  handleBack();
  screen.subscribe(clearMessages);
  ignoreDoublePresses();
  showFocusAfterKeys();
  if (!returnAfterReplacing()) await openFirstScreen(overview());
  render(<App />, document.body);
  followWithMusic();
  preloadScreens();
}

async function showFailure(thrown: unknown): Promise<void> {
  logError(thrown);
  // The player's choice may be among the settings that did not load.
  await showLanguage(null);
  markPage();
  render(
    <p class="card" role="alert">
      {describeError({ code: "taskFailed" })}
    </p>,
    document.body,
  );
}

logUncaughtErrors();
blockBrowserCommands();
suspendWhileHidden();
// Not awaited: a dictionary imports from this script, and would wait for it in turn.
start().catch(showFailure);
