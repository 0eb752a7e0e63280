import type { ComponentChildren } from "preact";
import { Barn, Cloud, Fence, Firefly, Flower, Lamb, Star, Sun, Tree, Tuft } from "./scenery.tsx";

/** Where a piece stands, in percent of the window, and its size in percent of the window's height. */
type Spot = readonly [x: number, y: number, size: number];

/** On a narrow window a piece is no wider than this many times its size, in percent of the width. */
const NARROW_LIMIT = 1.4;

// biome-ignore format: a table
const STARS: Spot[] = [
  [4, 7, 1.6], [11, 31, 1], [17, 4, 0.9], [24, 22, 2], [29, 40, 0.9], [34, 8, 1.2], [43, 3, 0.9], [48, 14, 0.8],
  [57, 5, 1.8], [64, 30, 0.9], [69, 11, 1], [74, 41, 1.5], [79, 25, 0.9], [96, 27, 1.7], [97, 4, 1], [3, 43, 1.2],
  [90, 45, 0.9], [40, 33, 1], [55, 43, 0.9],
];
// biome-ignore format: a table
const TUFTS: Spot[] = [
  [4, 91, 4], [19, 98, 5], [27, 87, 3], [39, 95, 3.6], [52, 99, 4], [63, 90, 3], [72, 97, 4.4], [83, 89, 3.2],
  [97, 97, 5], [33, 74, 2], [68, 76, 2],
];
// biome-ignore format: a table
const FIREFLIES: Spot[] = [
  [6, 74, 4], [15, 90, 5], [25, 68, 3], [34, 92, 4], [66, 84, 4], [77, 66, 3], [86, 93, 5], [95, 72, 3.6],
];

/** Stands a piece of scenery on a spot of the hills, which stretch with the window while the piece does not. */
function At({ spot: [x, y, size], children }: { spot: Spot; children: ComponentChildren }) {
  const width = size * NARROW_LIMIT;
  return (
    <svg
      x={`${x - width / 2}%`}
      y={`${y - size}%`}
      width={`${width}%`}
      height={`${size}%`}
      viewBox="-50 -100 100 100"
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

function scatter(spots: Spot[], piece: ComponentChildren) {
  return spots.map((spot) => (
    <At key={spot.join()} spot={spot}>
      {piece}
    </At>
  ));
}

function Hill({ ridge, colour }: { ridge: string; colour: string }) {
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={`${ridge}V101H0z`} fill={`var(--pasture-${colour})`} />
    </svg>
  );
}

/** The landmarks keep to the sides, since menus cover the middle. */
export function HomeScene() {
  return (
    <>
      {scatter(STARS, <Star />)}
      {scatter([[86, 24, 24]], <Sun />)}
      {scatter(
        [
          [12, 17, 19],
          [33, 33, 10],
          [70, 19, 9],
          [93, 36, 15],
        ],
        <Cloud />,
      )}

      <Hill ridge="M0 50C9 44 18 44 30 49S50 52 62 48S86 43 100 50" colour="mountain" />
      <Hill ridge="M0 55C14 51 26 53 42 56S72 50 100 54" colour="far" />
      {scatter(
        [
          [73, 55, 6],
          [77, 54.5, 4.6],
          [30, 56, 4.6],
        ],
        <Tree />,
      )}

      <Hill ridge="M0 60C14 57 30 59 50 63S82 62 100 59" colour="middle" />
      {scatter(
        [
          [3, 63, 15],
          [94, 65, 17],
          [86, 64.5, 11],
        ],
        <Tree />,
      )}
      {scatter([[15, 65, 21]], <Barn />)}
      {scatter(
        [
          [79, 71, 7],
          [28, 69, 5.5],
        ],
        <Lamb grazing />,
      )}
      {scatter(
        [
          [89, 74, 6],
          [9, 74, 7.5],
        ],
        <Lamb />,
      )}

      <Hill ridge="M0 80C18 77 34 79 52 80S84 77 100 79" colour="near" />
      {scatter(
        [
          [8, 84, 27],
          [92, 83, 27],
        ],
        <Fence />,
      )}
      {scatter(TUFTS, <Tuft />)}
      {scatter(
        [
          [8, 97, 6],
          [77, 92, 4],
          [31, 98, 4.4],
        ],
        <Flower colour="daisy" />,
      )}
      {scatter(
        [
          [13, 93, 4.4],
          [91, 97, 6],
        ],
        <Flower colour="pink" />,
      )}
      {scatter(
        [
          [22, 91, 3.6],
          [86, 98, 4.4],
          [60, 97, 4],
        ],
        <Flower colour="gold" />,
      )}
      {scatter(FIREFLIES, <Firefly />)}
    </>
  );
}
