import "./kind-counts.css";
import { signal } from "@preact/signals";
import { faceUrl } from "../../shared/art/faces.ts";
import { faceName, text } from "../../shared/i18n/text.ts";
import { useDeferred } from "../../shared/lib/frames.ts";
import { faces, view } from "./session.ts";

/** Kept from one game to the next. */
export const countsShown = signal(false);

export function toggleCounts(): void {
  countsShown.value = !countsShown.value;
}

/** How many tiles of each kind are left. It has a place of its own, so play goes on while it shows. */
export function KindCounts() {
  const counts = useDeferred(() => view.value.kindsLeft).value;
  return (
    <ul class="kind-counts" aria-label={text().game.counts}>
      {counts.map(({ kind, count }) => (
        <li key={kind}>
          <img src={faceUrl(faces.value, kind)} alt={faceName(faces.value, kind)} />
          {count}
        </li>
      ))}
    </ul>
  );
}
