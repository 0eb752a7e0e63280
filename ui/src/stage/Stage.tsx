import "./tile.css";
import "./stage.css";
import { effect, type ReadonlySignal, untracked, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FaceSet, Event as RulesEvent, TileId, View } from "../bindings.ts";
import { language, text } from "../i18n/text.ts";
import { Cursor } from "./cursor.ts";
import { shake } from "./motion.ts";
import { Painter } from "./painter.ts";
import { listenForTaps } from "./taps.ts";
import { idOf } from "./tile.ts";

export interface Scene {
  view: View;
  events: RulesEvent[];
  /** The tile to point out: a hint, or in a review the next pick. */
  marked: TileId | null;
}

interface Props {
  /** Views of one deal. For another deal, mount another stage. */
  scene: ReadonlySignal<Scene>;
  faces: FaceSet;
  /** Resolves to whether the pick was made. Without it the stage is only to be watched. */
  onPick?: (id: TileId) => Promise<boolean>;
  /** What stands on the ledge beside the holding row. */
  children?: ComponentChildren;
}

/** The board, the holding row and the tray. Their tiles bypass Preact, for speed and for flights. */
export function Stage({ scene, faces, onPick, children }: Props) {
  const board = useRef<HTMLFieldSetElement>(null);
  const held = useRef<HTMLFieldSetElement>(null);
  const tray = useRef<HTMLOListElement>(null);
  const slots = useComputed(() => scene.value.view.slots).value;
  const crowded = useComputed(() => scene.value.view.slots - scene.value.view.tray.length <= 1).value;

  useLayoutEffect(() => {
    if (!board.current || !held.current || !tray.current) return;
    const surfaces = { board: board.current, held: held.current, tray: tray.current };
    const painter = new Painter(surfaces, scene.peek().view, { faces, language: language.peek() });
    const cursor = new Cursor(() => (onPick ? painter.pickable() : []));
    let drawn = scene.peek();
    // An effect runs at once for every scene; a render could skip one, and its animation with it.
    const stopDrawing = effect(() => {
      const next = scene.value;
      untracked(() => {
        cursor.across(() => next !== drawn && painter.draw(next.view, next.events));
        painter.mark(next.marked);
        if (onPick && next.marked !== null) cursor.focus(painter.find(next.marked));
        drawn = next;
      });
    });
    const input = new AbortController();
    if (onPick) listen([surfaces.board, surfaces.held], cursor, onPick, input.signal);
    return () => {
      stopDrawing();
      painter.stop();
      input.abort();
    };
  }, [scene, faces, language.value]);

  const shape = `${faces}-tiles`;
  return (
    <>
      <div class={`board-area ${shape}`}>
        <fieldset ref={board} class="board" aria-label={text().game.board} disabled={!onPick} />
      </div>
      <div class={`ledge ${shape}`}>
        <fieldset ref={held} class="held" aria-label={text().game.holdingRow} disabled={!onPick} />
        {children}
      </div>
      <div class={`trough ${shape}`} data-crowded={crowded} style={{ "--slots": slots }}>
        <ol ref={tray} class="tray" aria-label={text().game.tray} />
      </div>
    </>
  );
}

function listen(
  areas: HTMLElement[],
  cursor: Cursor,
  onPick: (id: TileId) => Promise<boolean>,
  signal: AbortSignal,
) {
  const tap = async (tile: HTMLElement) => {
    // Until Rust answers, a further tap on the spot is for the tile beneath.
    tile.classList.add("taken");
    const picked = await onPick(idOf(tile));
    tile.classList.remove("taken");
    if (!picked) shake(tile);
  };
  for (const area of areas) listenForTaps(area, tap, signal);
  const onKey = (event: KeyboardEvent) => {
    if (!document.querySelector("dialog[open]") && cursor.follow(event.key)) event.preventDefault();
  };
  addEventListener("keydown", onKey, { signal });
}
