import { batch, signal } from "@preact/signals";
import type { MapCard } from "../../../ipc/bindings.ts";
import { showError } from "../../../shared/app/messages.ts";
import { goTo } from "../../../shared/app/navigation.ts";
import { call } from "../../../shared/backend/call.ts";
import { useDocumentEvent } from "../../../shared/lib/events.ts";
import { showBoard } from "../board/opened.ts";

/** The maps of the file last read. */
export const maps = signal<MapCard[]>([]);

/** Shows a file's only map, or offers its several. Back from either leads to the workshop. */
export async function showMaps(read: MapCard[] | null): Promise<void> {
  if (!read) return;
  if (read.length === 1) return showBoard({ map: 0 });
  batch(() => {
    maps.value = read;
    goTo("workshop");
    goTo("workshop-maps");
  });
}

export async function openText(text: string): Promise<void> {
  await showMaps(await call("workshop_read_text", { text }));
}

/** Opens what is pasted with the keyboard. */
export function usePastedMaps(): void {
  useDocumentEvent("paste", ({ clipboardData }) => {
    const pasted = clipboardData?.getData("text");
    if (pasted && !document.querySelector("dialog[open]")) openText(pasted).catch(showError);
  });
}
