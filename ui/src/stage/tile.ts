import type { FaceSet, Kind, TileId } from "../ipc/bindings.ts";
import { faceUrl } from "../shared/art/faces.ts";
import type { StageLabels } from "./labels.ts";
import { edgeOf, layerTops, TALLEST_UNNUMBERED, tallness } from "./thickness.ts";

/** How faces are drawn and named. */
export interface FaceStyle {
  faces: FaceSet;
  labels: StageLabels;
}

export function createTile(id: TileId, tag: "button" | "li"): HTMLElement {
  const tile = document.createElement(tag);
  tile.className = "tile";
  tile.dataset.id = String(id);
  if (tag === "button") {
    tile.classList.add("free");
    tile.tabIndex = -1;
  }
  return tile;
}

export function idOf(tile: HTMLElement): TileId {
  return Number(tile.dataset.id);
}

export function setFace(tile: HTMLElement, kind: Kind | null, faceStyle: FaceStyle): void {
  if (kind === null) {
    tile.replaceChildren();
    return;
  }
  const face = new Image();
  face.src = faceUrl(faceStyle.faces, kind);
  face.alt = faceStyle.labels.faceName(kind);
  face.draggable = false;
  tile.replaceChildren(face);
}

/** Gives a tile the edge of a pile of this many layers, as sprites.ts does on a canvas. */
export function setHeight(tile: HTMLElement, height: number): void {
  const edge = edgeOf(height);
  const band = (top: number, plus = "") => `inset 0 calc(var(--tile-width) * ${-top.toFixed(3)}${plus})`;
  const seams = layerTops(edge).slice(0, -1);
  const bands = seams.flatMap((top) => [band(top, " + 1px"), `${band(top)} var(--tile-seam)`]);
  bands.push(band(edge.thickness));
  tile.style.setProperty("--edge-thickness", String(edge.thickness));
  tile.style.setProperty("--tallness", `${Math.round(100 * tallness(height))}%`);
  tile.style.setProperty("--edge-bands", bands.join());
  if (height > TALLEST_UNNUMBERED) tile.dataset.height = String(height);
}
