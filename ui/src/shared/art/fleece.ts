/** A path of `curls` round bumps around an ellipse: wool, a cloud or a treetop. */
export function fleece(x: number, y: number, radiusX: number, radiusY: number, curls: number): string {
  const point = (index: number) => {
    // Half a step round, so that a bump, not a dent, is at the top.
    const angle = ((index + 0.5) / curls) * 2 * Math.PI;
    return [x + radiusX * Math.sin(angle), y - radiusY * Math.cos(angle)] as const;
  };
  const format = (...values: number[]) => values.map((value) => value.toFixed(1)).join(" ");
  const arcs = Array.from({ length: curls }, (_, index) => {
    const [fromX, fromY] = point(index);
    const [toX, toY] = point(index + 1);
    const radius = Math.hypot(toX - fromX, toY - fromY) * 0.58;
    return `A${format(radius, radius)} 0 0 1 ${format(toX, toY)}`;
  });
  return `M${format(...point(0))}${arcs.join("")}z`;
}
