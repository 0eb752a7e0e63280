import bodies from "virtual:icons";
import type { IconName } from "./iconNames.ts";

export type { IconName };

/** A decorative icon in the size and colour of the text around it. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      width="1em"
      height="1em"
      fill="none"
      stroke="currentColor"
      stroke-width="2.25"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: bodies[name] }}
    />
  );
}
