import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/Icon.tsx";

interface Props {
  icon?: IconName;
  look?: "primary" | "plain" | "danger";
  /** A stable name for tests and styles, the same in every language. */
  action?: string;
  disabled?: boolean;
  onClick: () => void;
}

export function Button({
  icon,
  look = "plain",
  action,
  children,
  ...rest
}: Props & { children: ComponentChildren }) {
  return (
    <button type="button" class={`button ${look}`} data-action={action} {...rest}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function IconButton({
  icon,
  look = "plain",
  action,
  label,
  ...rest
}: Props & { icon: IconName; label: string }) {
  return (
    <button
      type="button"
      class={`button round ${look}`}
      data-action={action}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
