import "./tile.css";
import "./stage.css";
import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { FaceSet, Kind, TileId } from "../ipc/bindings.ts";
import { useBehind } from "../shared/lib/frames.ts";
import { Zoom } from "../shared/lib/zoom.ts";
import { control } from "./controls.ts";
import { Painter } from "./painter.ts";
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
    const look = { faces, faceName: labels.faceName };
    const painter = new Painter(surfaces, scene.peek(), look, zoom, mounted.signal);
    // A subscriber is told of every scene at once; a render could skip one, and its animation with it.
    const stopDrawing = scene.subscribe((next) => painter.show(next));
    control({ surfaces, painter, zoom, onPick }, mounted.signal);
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
        {zoom.most.value > 1 && zoomControls(zoom)}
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
