import { useComputed } from "@preact/signals";
import { text } from "../i18n/text.ts";
import { useShortcuts } from "../lib/events.ts";
import type { Zoom } from "../lib/zoom.ts";
import { IconButton } from "./Button.tsx";

const STEP = 1.6;

/** Zooming for those who do not pinch: two buttons, and the + and - keys. */
export function ZoomButtons({ zoom }: { zoom: Zoom }) {
  const atLeast = useComputed(() => zoom.transform.value.scale <= 1).value;
  const atMost = useComputed(() => zoom.transform.value.scale >= zoom.maxScale.value).value;
  const [zoomIn, zoomOut] = [() => zoom.zoomBy(STEP), () => zoom.zoomBy(1 / STEP)];
  useShortcuts({ "+": zoomIn, "=": zoomIn, "-": zoomOut });
  const words = text().common;
  return (
    <div class="zoom-buttons">
      <IconButton
        icon="zoom-out"
        action="zoom-out"
        label={words.zoomOut}
        inactive={atLeast}
        onClick={zoomOut}
      />
      <IconButton icon="zoom-in" action="zoom-in" label={words.zoomIn} inactive={atMost} onClick={zoomIn} />
    </div>
  );
}
