import "./art/fonts.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { followSettings } from "./app/appearance.ts";
import { handleBack } from "./app/navigation.ts";
import { loadOverview, overview } from "./app/overview.ts";
import { openFirstScreen } from "./play/launch.ts";

await loadOverview();
followSettings();
handleBack();
await openFirstScreen(overview());
render(<App />, document.body);
