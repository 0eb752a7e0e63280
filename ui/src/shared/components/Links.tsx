/** Buttons to the screens that several others lead to. */

import { goTo } from "../app/navigation.ts";
import { text } from "../i18n/text.ts";
import { Button } from "./Button.tsx";

export function HelpButton() {
  return (
    <Button icon="circle-help" action="help" onClick={() => goTo("help")}>
      {text().help.title}
    </Button>
  );
}

export function SettingsButton() {
  return (
    <Button icon="settings" action="settings" onClick={() => goTo("settings")}>
      {text().settings.title}
    </Button>
  );
}
