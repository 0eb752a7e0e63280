import type { ReadonlySignal } from "@preact/signals";
import { useAtRest } from "../shared/lib/frames.ts";
import type { StageLabels } from "./labels.ts";
import { blockersOn, type Surroundings } from "./look.ts";

/** Beyond this many picks from free, all tiles have the same shade. */
const MOST_NAMED = 2;

/** The covered tiles that can be read, for screen readers: the nearest to free first. */
export function CoveredTiles({
  tiles,
  labels,
}: {
  tiles: ReadonlySignal<Surroundings>;
  labels: StageLabels;
}) {
  const around = useAtRest(tiles).value;
  const { board } = around;
  const blockersOf = blockersOn(board);
  const readable = board.flatMap((tile) =>
    tile.sight?.readable && !tile.free ? { tile, picks: tile.sight.picks } : [],
  );
  readable.sort((a, b) => a.picks - b.picks || a.tile.y - b.tile.y || a.tile.x - b.tile.x);
  return (
    <ul class="offscreen" aria-label={labels.coveredTiles}>
      {readable.map(({ tile, picks }) => (
        <li key={tile.id}>
          {labels.coveredTile(tile, picks > MOST_NAMED ? null : blockersOf(tile), around)}
        </li>
      ))}
    </ul>
  );
}
