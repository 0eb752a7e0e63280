import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/Icon.tsx";

interface Props {
  icon?: IconName;
  look?: "primary" | "plain" | "danger";
  /** A stable name for tests and styles, the same in every language. */
  action?: string;
  disabled?: boolean;
  /** It does nothing for now but, unlike a disabled one, keeps the keyboard's focus. */
  resting?: boolean;
  onClick: () => void;
}

export function Button({ icon, children, ...rest }: Props & { children: ComponentChildren }) {
  return (
    <button type="button" {...attributes("button", rest)}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function IconButton({ icon, label, ...rest }: Props & { icon: IconName; label: string }) {
  return (
    <button type="button" aria-label={label} title={label} {...attributes("button round", rest)}>
      <Icon name={icon} />
    </button>
  );
}

function attributes(shape: string, { look = "plain", action, disabled, resting, onClick }: Props) {
  return {
    class: `${shape} ${look}${resting ? " resting" : ""}`,
    "data-action": action,
    "aria-disabled": resting,
    disabled,
    onClick: resting ? undefined : onClick,
  };
}
