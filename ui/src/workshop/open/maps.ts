import { batch, signal } from "@preact/signals";
import { call } from "../../app/commands.ts";
import { report } from "../../app/messages.ts";
import { goTo } from "../../app/navigation.ts";
import { useDocumentEvent } from "../../app/window.ts";
import type { MapCard } from "../../bindings.ts";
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
    if (pasted && !document.querySelector("dialog[open]")) openText(pasted).catch(report);
  });
}
