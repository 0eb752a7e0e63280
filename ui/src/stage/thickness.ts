/** How a pile's height shows: in its top tile's edge, in its shadow and, if it is tall, as a number. */

/** The band at the foot of a tile. */
export interface Edge {
  /** As a share of the tile's width. */
  thickness: number;
  /** The layers drawn in it. */
  layers: number;
}

/** The edge of a single tile. It grows ever more slowly with the pile, to leave room for the face. */
const THICKNESS = { single: 0.1, perDoubling: 0.048 };
const TALLEST = 32;
const THINNEST_LAYER = 0.052;
const THINNEST_EDGE = 0.06;
/** Up to here, the layers can be counted at a glance. */
export const TALLEST_UNNUMBERED = 3;

/** `room` limits the thickness, for a covered tile that needs the space for its face. */
export function edgeOf(height: number, room = 1): Edge {
  const full = THICKNESS.single + THICKNESS.perDoubling * Math.log2(Math.min(height, TALLEST));
  // Rounded, so that few different sprites are needed.
  const thickness = Math.max(THINNEST_EDGE, Math.round(Math.min(full, room) * 50) / 50);
  return { thickness, layers: Math.min(height, Math.round(thickness / THINNEST_LAYER)) };
}

/** From 0 for a single tile to 1 for the tallest piles. */
export function tallness(height: number): number {
  return (Math.min(height, TALLEST) - 1) / (TALLEST - 1);
}

/** How far below a pile its shadow falls, as a share of a tile's width. */
export function shadowOf(height: number): number {
  return 0.05 + 0.33 * Math.sqrt(tallness(height));
}

/** How far above the tile's foot each layer's top lies, as shares of its width, lowest first. */
export function layerTops({ thickness, layers }: Edge): number[] {
  return Array.from({ length: layers }, (_, layer) => (thickness * (layer + 1)) / layers);
}
