import "./tile.css";
import "./stage.css";
import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useBehind } from "../app/frames.ts";
import type { FaceSet, TileId } from "../bindings.ts";
import { ZoomButtons } from "../components/ZoomButtons.tsx";
import { Zoom } from "../components/zoom.ts";
import { language, text } from "../i18n/text.ts";
import { control } from "./controls.ts";
import { Painter } from "./painter.ts";
import type { Scene } from "./scene.ts";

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
  const area = useRef<HTMLDivElement>(null);
  const pile = useRef<HTMLCanvasElement>(null);
  const board = useRef<HTMLFieldSetElement>(null);
  const held = useRef<HTMLFieldSetElement>(null);
  const tray = useRef<HTMLOListElement>(null);
  const zoom = useMemo(() => new Zoom(), []);
  const slots = useComputed(() => scene.value.view.slots).value;
  const crowded = useBehind("figures", () => scene.value.view.slots - scene.value.view.tray.length <= 1);

  useLayoutEffect(() => {
    if (!area.current || !pile.current || !board.current || !held.current || !tray.current) return;
    const surfaces = {
      area: area.current,
      pile: pile.current,
      board: board.current,
      held: held.current,
      tray: tray.current,
    };
    const mounted = new AbortController();
    const look = { faces, language: language.peek() };
    const painter = new Painter(surfaces, scene.peek(), look, zoom, mounted.signal);
    // A subscriber is told of every scene at once; a render could skip one, and its animation with it.
    const stopDrawing = scene.subscribe((next) => painter.show(next));
    control({ surfaces, painter, zoom, onPick }, mounted.signal);
    return () => {
      stopDrawing();
      mounted.abort();
    };
  }, [scene, faces, language.value]);

  const shape = `${faces}-tiles`;
  return (
    <>
      <div class={`board-area tile-stage ${shape}`}>
        <div ref={area} class="tile-area">
          <canvas ref={pile} class="pile" />
          <fieldset ref={board} class="board" aria-label={text().game.board} disabled={!onPick} />
        </div>
        {zoom.most.value > 1 && <ZoomButtons zoom={zoom} />}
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
