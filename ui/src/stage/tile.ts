import type { FaceSet, Kind, TileId } from "../ipc/bindings.ts";
import { faceUrl } from "../shared/art/faces.ts";

/** How faces are drawn and named. */
export interface FaceStyle {
  faces: FaceSet;
  faceName(kind: Kind): string;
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
  face.alt = faceStyle.faceName(kind);
  face.draggable = false;
  tile.replaceChildren(face);
}
