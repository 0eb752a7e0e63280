/** Finding the way about the editor's board. */

/** Runs in the page: where each `[x, y]` of the board is in the window. */
export function boardPoints(points) {
  const plane = document.querySelector(".editor-board .marks");
  const [box, view] = [plane.getBoundingClientRect(), plane.viewBox.baseVal];
  // The middle of the unit, so that rounding stays inside it.
  return points.map(([x, y]) => ({
    x: Math.round(box.x + ((x + 0.5 - view.x) / view.width) * box.width),
    y: Math.round(box.y + ((y + 0.5 - view.y) / view.height) * box.height),
  }));
}

/** Each tile of the draft as `[x, y, z]`, bottom layer first. `rust` is anything with `invoke`. */
export async function draftTiles(rust) {
  return (await rust.invoke("editor_current")).tiles.map((tile) => tile.slice(0, 3));
}

/** Draws a solid block through the commands, each layer half a tile off the one below. */
export async function drawBlock(rust, { columns, rows, layers }) {
  for (let layer = 1; layer <= layers; layer++) {
    const [left, top] = [columns, rows].map((tiles) => 4 * (1 - tiles + (layer % 2)));
    const through = Array.from({ length: rows }, (_, row) => {
      const ends = [left, left + 8 * (columns - 1)].map((x) => ({ x, y: top + 8 * row }));
      return row % 2 ? ends.reverse() : ends;
    }).flat();
    const pen = { brush: { type: "draw" }, layer, mirror: "off" };
    await rust.invoke("editor_edit", { edit: { type: "press", pen, at: through[0] } });
    await rust.invoke("editor_edit", { edit: { type: "drag", through } });
  }
}
