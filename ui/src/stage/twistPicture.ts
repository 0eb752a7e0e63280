import type { BoardTile, Hold, Kind, View } from "../ipc/bindings.ts";
import { TILE_UNITS } from "../shared/lib/units.ts";
import type { Point } from "../shared/lib/zoom.ts";
import { type Box, largestOpening } from "./faceBox.ts";
import { knotOf, type Mark, type TwistPicture } from "./TwistLayer.tsx";

/** How far a vine's shoot reaches over its neighbour, and a rope towards a tile that is out of sight. */
const SHOOT_LENGTH = 1.3;
const LOOSE_ROPE_LENGTH = 4;

/** A key that cannot be read is not marked, since that would give its face away. */
export function isKey({ kind, sight }: BoardTile, keys: Kind[]): boolean {
  return kind !== null && sight?.readable === true && keys.includes(kind);
}

/** The twists that show. Each is drawn in the part of its tile that does. */
export function twistPicture({ board, keys }: Pick<View, "board" | "keys">): TwistPicture {
  const picture: TwistPicture = { marks: [], links: [] };
  for (const tile of board.filter((tile) => tile.twist || isKey(tile, keys))) {
    const hold = tile.twist?.hold;
    const add = (mark: Mark) => picture.marks.push({ mark, box: boxOf(tile), covered: !tile.free });
    if (hold) add(markOf(hold, keys));
    if (isKey(tile, keys)) add({ type: "key", colour: keys.indexOf(tile.kind ?? -1) });
    if (hold?.type === "vine" && tile.free) {
      const beside = board.filter(({ id }) => hold.beside.includes(id));
      picture.links.push(...beside.map((other) => shoot(tile, other)));
    }
    const other = hold?.type === "rope" && board.find(({ id }) => id === hold.other);
    if (other && (!other.sight || tile.id < other.id)) {
      const [from, end] = [knotOf(boxOf(tile)), knotOf(boxOf(other))];
      picture.links.push({
        type: "rope",
        covered: !tile.free || !other.free,
        from,
        to: other.sight ? end : toward(from, end, LOOSE_ROPE_LENGTH),
      });
    }
  }
  return picture;
}

function markOf(hold: Hold, keys: Kind[]): Mark {
  return hold.type === "lock" ? { type: "lock", colour: keys.indexOf(hold.kind) } : hold;
}

function boxOf({ x, y, sight }: BoardTile): Box {
  const opening = sight ? largestOpening(sight.rows) : { x: 0, y: 0, width: TILE_UNITS, height: TILE_UNITS };
  return { ...opening, x: x + opening.x, y: y + opening.y };
}

/** Across the middle of the side that two tiles share. */
export function shoot(tile: Point, other: Point): TwistPicture["links"][number] {
  const middle = { x: (tile.x + other.x + TILE_UNITS) / 2, y: (tile.y + other.y + TILE_UNITS) / 2 };
  const [across, down] = [other.x - tile.x, other.y - tile.y].map((way) => Math.trunc(way / TILE_UNITS));
  const at = (length: number) => ({
    x: middle.x + (across ?? 0) * length,
    y: middle.y + (down ?? 0) * length,
  });
  return { type: "vine", from: at(-0.5), to: at(SHOOT_LENGTH) };
}

function toward(from: Point, to: Point, length: number): Point {
  const share = Math.min(1, length / Math.hypot(to.x - from.x, to.y - from.y));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
