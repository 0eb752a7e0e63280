/** Sends the player's edits to Rust, in order, and shows what comes back. */

import { batch, signal } from "@preact/signals";
import type {
  Direction,
  Edit,
  EditorView,
  LevelDetails,
  Mirror,
  SketchPoint,
} from "../../../ipc/bindings.ts";
import { announce, showError } from "../../../shared/app/messages.ts";
import { call } from "../../../shared/backend/call.ts";
import { enqueue } from "../../../shared/backend/queue.ts";
import { vibrate } from "../../../shared/feedback/haptics.ts";
import { playSound } from "../../../shared/feedback/sound.ts";
import { text } from "../../../shared/i18n/text.ts";
import {
  type BrushName,
  brush,
  draft,
  highestLayer,
  layer,
  loadedDraft,
  mirror,
  pen,
  previewing,
} from "./state.ts";

const MIRRORS: Mirror[] = ["off", "leftRight", "topBottom", "both"];

/** The brushes that have changed something, and so need no more explaining. */
export const tried = signal<BrushName[]>([]);

/** The points of a drag that is still in the queue. Later ones join it. */
let waiting: SketchPoint[] | null = null;

export function send(edit: Edit): Promise<void> {
  waiting = edit.type === "drag" ? edit.through : null;
  return enqueue(() => {
    if (edit.type === "drag" && waiting === edit.through) waiting = null;
    return call("editor_edit", { edit }).then((view) => showEdited(edit, view), refuse);
  });
}

function showEdited(edit: Edit, view: EditorView): void {
  const laid = view.tiles.length - draft.value.tiles.length;
  const changed = view.outcome.layers;
  batch(() => {
    loadedDraft.value = view;
    if (!changed) return;
    if (edit.type === "press" && !tried.value.includes(edit.pen.brush.type)) {
      tried.value = [...tried.value, edit.pen.brush.type];
    }
    // Keep what an undo changes in view.
    if (edit.type === "undo" || edit.type === "redo") {
      layer.value = Math.min(Math.max(layer.value, changed[0]), changed[1]);
    }
  });
  const words = text().editor;
  if (laid !== 0) {
    playSound(laid > 0 ? "stone" : "pick");
    vibrate("light");
    announce(words.said.changed(laid, view.tiles.length));
  } else if (changed) announce(words.said.done);
  else if (edit.type === "press")
    announce(view.selected.length > 0 ? words.said.selected : words.said.nothing);
}

function refuse(thrown: unknown): void {
  playSound("refuse");
  showError(thrown);
}

export function press(at: SketchPoint, using: BrushName = brush.value): void {
  previewing.value = false;
  send({ type: "press", pen: pen(using), at });
}

export function dragTo(point: SketchPoint): void {
  if (waiting) waiting.push(point);
  else send({ type: "drag", through: [point] });
}

export function nudge(direction: Direction): void {
  send({ type: "nudge", direction, mirror: mirror.value });
}

export function deselect(): void {
  if (draft.value.selected.length > 0) send({ type: "deselect" });
}

export function selectBrush(name: BrushName): void {
  if (name !== brush.value) deselect();
  brush.value = name;
  previewing.value = false;
  announce(text().editor.brushes[name]);
}

export function goToLayer(wanted: number): void {
  if (wanted < 1 || wanted > highestLayer.value) return;
  deselect();
  layer.value = wanted;
  previewing.value = false;
  announce(text().editor.said.layer(wanted, draft.value.layers[wanted - 1] ?? 0));
}

export function nextMirror(): void {
  mirror.value = after(MIRRORS, mirror.value);
  announce(text().editor.mirrors[mirror.value]);
}

/** The next item of a list, wrapping at the end. */
export function after<T>(list: T[], item: T): T {
  return list[(list.indexOf(item) + 1) % list.length] ?? item;
}

export function setDetails(change: Partial<LevelDetails>): Promise<void> {
  return enqueue(async () => {
    loadedDraft.value = await call("editor_set_details", { details: { ...draft.value.details, ...change } });
  }).catch(showError);
}
