export interface Point {
  x: number;
  y: number;
}

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Points nearer in height than this are in one row. */
const SAME_ROW_PX = 2;

/**
 * Where an arrow key leads. Left and Right go through the points in reading order and wrap, so
 * that every tile of a ragged pile can be reached; Up and Down go to the nearest one that way.
 */
export function step<P extends Point>(points: P[], from: P, direction: Point): P | undefined {
  if (direction.x !== 0) {
    const order = [...points].sort((a, b) => (Math.abs(a.y - b.y) < SAME_ROW_PX ? a.x - b.x : a.y - b.y));
    return order.at((order.indexOf(from) + direction.x) % order.length);
  }
  const ahead = points.filter((point) => (point.y - from.y) * direction.y >= SAME_ROW_PX);
  return least(ahead, (point) => Math.abs(point.y - from.y) + 2 * Math.abs(point.x - from.x));
}

export function nearest<P extends Point>(points: P[], to: Point): P | undefined {
  return least(points, (point) => Math.hypot(point.x - to.x, point.y - to.y));
}

function least<P>(points: P[], cost: (point: P) => number): P | undefined {
  return [...points].sort((a, b) => cost(a) - cost(b))[0];
}
