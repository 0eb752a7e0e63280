import type { ComponentChildren } from "preact";
import { IconButton } from "../../../shared/components/Button.tsx";

interface Props {
  name: string;
  label: string;
  /** What the two buttons are called. */
  words: { less: string; more: string };
  value: number;
  range: readonly [least: number, maxScale: number];
  onChange: (value: number) => void;
  children: ComponentChildren;
}

/** A number between − and +. */
export function Stepper({ name, label, words, value, range, onChange, children }: Props) {
  const step = (to: number) => ({ inactive: to < range[0] || to > range[1], onClick: () => onChange(to) });
  return (
    <fieldset class="stepper" data-stepper={name} aria-label={label}>
      <IconButton icon="minus" action={`${name}-less`} label={words.less} {...step(value - 1)} />
      {children}
      <IconButton icon="plus" action={`${name}-more`} label={words.more} {...step(value + 1)} />
    </fieldset>
  );
}
