import "./tile.css";
import "./stage.css";
import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { FaceSet, Kind, TileId } from "../ipc/bindings.ts";
import { useDeferred } from "../shared/lib/frames.ts";
import { Zoom } from "../shared/lib/zoom.ts";
import { attachControls } from "./controls.ts";
import { Renderer } from "./renderer.ts";
import type { Scene } from "./scene.ts";

/** The stage's words, in the player's language. Another object redraws the stage. */
export interface StageLabels {
  board: string;
  holdingRow: string;
  tray: string;
  faceName(kind: Kind): string;
}

export interface StageProps {
  /** Views of one deal. For another deal, mount another stage. */
  scene: ReadonlySignal<Scene>;
  faces: FaceSet;
  labels: StageLabels;
  /** Shown on a board that can be zoomed. */
  zoomControls: (zoom: Zoom) => ComponentChildren;
  /** Resolves to whether the pick was made. Without it the stage is only to be watched. */
  onPick?: (id: TileId) => Promise<boolean>;
  /** What stands on the ledge beside the holding row. */
  children?: ComponentChildren;
}

/** The board, the holding row and the tray. Their tiles bypass Preact, for speed and for flights. */
export function Stage({ scene, faces, labels, zoomControls, onPick, children }: StageProps) {
  const area = useRef<HTMLDivElement>(null);
  const pile = useRef<HTMLCanvasElement>(null);
  const board = useRef<HTMLFieldSetElement>(null);
  const held = useRef<HTMLFieldSetElement>(null);
  const tray = useRef<HTMLOListElement>(null);
  const zoom = useMemo(() => new Zoom(), []);
  const slots = useComputed(() => scene.value.view.slots).value;
  const crowded = useDeferred("figures", () => scene.value.view.slots - scene.value.view.tray.length <= 1);

  useLayoutEffect(() => {
    if (!area.current || !pile.current || !board.current || !held.current || !tray.current) return;
    const elements = {
      area: area.current,
      pile: pile.current,
      board: board.current,
      held: held.current,
      tray: tray.current,
    };
    const mounted = new AbortController();
    const faceStyle = { faces, faceName: labels.faceName };
    const renderer = new Renderer(elements, scene.peek(), faceStyle, zoom, mounted.signal);
    // A subscriber is told of every scene at once; a render could skip one, and its animation with it.
    const stopDrawing = scene.subscribe((next) => renderer.show(next));
    attachControls({ elements, renderer, zoom, onPick }, mounted.signal);
    return () => {
      stopDrawing();
      mounted.abort();
    };
  }, [scene, faces, labels]);

  const shape = `${faces}-tiles`;
  return (
    <>
      <div class={`board-area tile-stage ${shape}`}>
        <div ref={area} class="tile-area">
          <canvas ref={pile} class="pile" />
          <fieldset ref={board} class="board" aria-label={labels.board} disabled={!onPick} />
        </div>
        {zoom.maxScale.value > 1 && zoomControls(zoom)}
      </div>
      <div class={`ledge ${shape}`}>
        <fieldset ref={held} class="held" aria-label={labels.holdingRow} disabled={!onPick} />
        {children}
      </div>
      <div class={`trough ${shape}`} data-crowded={crowded} style={{ "--slots": slots }}>
        <ol ref={tray} class="tray" aria-label={labels.tray} />
      </div>
    </>
  );
}
