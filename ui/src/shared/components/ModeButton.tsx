import type { VNode } from "preact";
import { goTo, type Screen } from "../app/navigation.ts";
import { Icon, type IconName } from "../art/Icon.tsx";

/** A menu button that opens one part of the app. */
export function ModeButton({
  to,
  icon,
  name,
  note,
  action = to,
  onClick = () => goTo(to),
}: {
  to: Screen;
  icon: IconName | VNode;
  name: string;
  note: string;
  /** For buttons that lead to the same screen. */
  action?: string;
  /** For a screen that must be made ready first. */
  onClick?: () => void;
}) {
  return (
    <button type="button" class="button mode" data-action={action} onClick={onClick}>
      <span class="mode-icon">{typeof icon === "string" ? <Icon name={icon} /> : icon}</span>
      <span>
        {name}
        <small>{note}</small>
      </span>
    </button>
  );
}
