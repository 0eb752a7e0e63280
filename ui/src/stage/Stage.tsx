import "./tile.css";
import "./stage.css";
import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { FaceSet, TileId } from "../ipc/bindings.ts";
import { useDeferred } from "../shared/lib/frames.ts";
import { Zoom } from "../shared/lib/zoom.ts";
import { CoveredTiles } from "./CoveredTiles.tsx";
import { attachControls } from "./controls.ts";
import type { StageLabels } from "./labels.ts";
import type { Look } from "./look.ts";
import { Renderer } from "./renderer.ts";
import type { Scene } from "./scene.ts";

export interface StageProps {
  /** Views of one deal. For another deal, mount another stage. */
  scene: ReadonlySignal<Scene>;
  faces: FaceSet;
  /** Another object redraws the stage. */
  labels: StageLabels;
  /** Shown on a board that can be zoomed. */
  zoomControls: (zoom: Zoom) => ComponentChildren;
  /** Resolves to whether the pick was made. Without it the stage is only to be watched. */
  onPick?: (id: TileId) => Promise<boolean>;
  /** What stands in the row beside the holding row. */
  children?: ComponentChildren;
}

/** The board, the holding row and the tray. Their tiles bypass Preact, for speed and for flights. */
export function Stage({ scene, faces, labels, zoomControls, onPick, children }: StageProps) {
  const area = useRef<HTMLDivElement>(null);
  const pile = useRef<HTMLCanvasElement>(null);
  const board = useRef<HTMLFieldSetElement>(null);
  const highlights = useRef<HTMLCanvasElement>(null);
  const held = useRef<HTMLFieldSetElement>(null);
  const trayFrame = useRef<HTMLDivElement>(null);
  const tray = useRef<HTMLOListElement>(null);
  const zoom = useMemo(() => new Zoom(), []);
  const look = useSignal<Look | null>(null);
  const tiles = useSignal(scene.peek().view);
  const slots = useComputed(() => scene.value.view.slots).value;
  const crowded = useDeferred(() => scene.value.view.slots - scene.value.view.tray.length <= 1);

  useLayoutEffect(() => {
    const elements = mounted({ area, pile, board, highlights, held, tray });
    const unmounted = new AbortController();
    const faceStyle = { faces, labels };
    const renderer = new Renderer(elements, scene.peek(), faceStyle, zoom, look, unmounted.signal);
    // A subscriber is told of every scene at once; a render could skip one, and its animation with it.
    const stopDrawing = scene.subscribe((next) => {
      renderer.show(next);
      tiles.value = next.view;
    });
    attachControls({ elements, renderer, zoom, onPick }, unmounted.signal);
    return () => {
      stopDrawing();
      unmounted.abort();
    };
  }, [scene, faces, labels]);

  // Container units would do, but with them every tile in the tray is slow to restyle.
  useLayoutEffect(() => {
    const { frame } = mounted({ frame: trayFrame });
    const resizing = new ResizeObserver((entries) => {
      for (const { contentRect } of entries) frame.style.setProperty("--room", `${contentRect.width}px`);
    });
    resizing.observe(frame);
    return () => resizing.disconnect();
  }, []);

  const shape = `${faces}-tiles`;
  return (
    <>
      <div class={`board-area tile-stage ${shape}`}>
        <div ref={area} class="tile-area">
          <canvas ref={pile} class="pile" />
          <canvas ref={highlights} class="highlights" hidden />
          <fieldset ref={board} class="board" aria-label={labels.board} disabled={!onPick} />
          <CoveredTiles tiles={tiles} labels={labels} />
        </div>
        {zoom.maxScale.value > 1 && zoomControls(zoom)}
      </div>
      <LookCaption look={look} labels={labels} />
      <div class={`sheep-row ${shape}`}>
        <fieldset ref={held} class="held" aria-label={labels.holdingRow} disabled={!onPick} />
        {children}
      </div>
      <div ref={trayFrame} class={`tray-frame ${shape}`} data-crowded={crowded} style={{ "--slots": slots }}>
        <ol ref={tray} class="tray" aria-label={labels.tray} />
      </div>
    </>
  );
}

/** The elements of refs that are all set, as they are by the time an effect runs. */
function mounted<Elements>(refs: { [Name in keyof Elements]: { current: Elements[Name] | null } }): Elements {
  const entries = Object.entries<{ current: unknown }>(refs).map(([name, ref]) => [name, ref.current]);
  return Object.fromEntries(entries);
}

function LookCaption({ look, labels }: { look: ReadonlySignal<Look | null>; labels: StageLabels }) {
  const words = look.value && labels.look(look.value);
  return (
    <div class="look-caption" aria-live="polite" aria-atomic="true">
      {words && (
        <p>
          <b>{words.title}</b> {words.detail}
        </p>
      )}
    </div>
  );
}
