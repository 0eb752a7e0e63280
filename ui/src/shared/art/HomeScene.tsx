import type { ComponentChildren } from "preact";
import {
  Barn,
  Bush,
  Cloud,
  Fence,
  Firefly,
  Flower,
  Lamb,
  Star,
  Sun,
  Tree,
  Tuft,
  Windmill,
} from "./scenery.tsx";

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
  [19, 99, 5], [29, 89, 3], [39, 95, 3.6], [52, 99, 4], [63, 90, 3], [72, 97, 4.4], [83, 89, 3.2],
  [27, 77, 2], [66, 76, 2], [56, 71, 1.6],
];
// biome-ignore format: a table
const FIREFLIES: Spot[] = [
  [2, 70, 4], [11, 89, 5], [29, 65, 3], [34, 92, 4], [66, 84, 4], [78, 63, 3], [88, 89, 5], [97, 70, 3.6],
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

function mirrored(piece: ComponentChildren) {
  return <g transform="scale(-1 1)">{piece}</g>;
}

/** A shape that stretches with the window, drawn in percent of it. */
function Land({ outline, colour }: { outline: string; colour: string }) {
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={outline} fill={`var(--pasture-${colour})`} />
    </svg>
  );
}

/** Painted from back to front. The landmarks keep to the sides, since menus cover the middle. */
// biome-ignore format: a row for each kind of piece
export function HomeScene() {
  return (
    <>
      {scatter(STARS, <Star />)}
      {scatter([[86, 27, 25]], <Sun />)}
      {scatter([[12, 19, 22], [68, 12, 9], [95, 36, 16]], <Cloud />)}
      {scatter([[29, 33, 12], [3, 40, 10]], mirrored(<Cloud />))}

      <Land outline="M0 49C9 44 18 44 30 48S50 51 62 48S86 44 100 49V101H0z" colour="mountain" />
      <Land outline="M0 54C14 50 26 52 42 56S72 49 100 54V101H0z" colour="far" />
      {scatter([[69, 54.5, 5], [72, 55, 3.8], [32, 55.5, 4.6]], <Tree />)}
      {scatter([[81, 54.5, 16]], <Windmill />)}

      <Land outline="M0 60C14 56 30 59 50 64S82 62 100 58V101H0z" colour="middle" />
      <Land outline="M12.6 64.5C11 70 31 70 34 75S32 82 32 84H46C48 80 47 75 40 72S15.5 68 15.4 64.5z" colour="lane" />
      {scatter([[3, 63, 16], [97, 66, 19], [90, 64, 11]], <Tree />)}
      {scatter([[15, 65, 22]], <Barn />)}
      {scatter([[20, 75, 6.5], [71, 68, 5.5]], <Lamb grazing />)}
      {scatter([[7, 73, 8]], <Lamb />)}
      {scatter([[82, 73, 8.5]], mirrored(<Lamb />))}
      {scatter([[93, 74.5, 5]], mirrored(<Lamb grazing />))}

      <Land outline="M0 80C18 77 34 80 52 82S84 77 100 78V101H0z" colour="near" />
      {scatter([[12, 85, 27]], <Fence />)}
      {scatter([[88, 84, 27]], mirrored(<Fence />))}
      <Land outline="M0 91C16 89 30 95 50 96S84 90 100 90V101H0z" colour="front" />
      {scatter(TUFTS, <Tuft />)}
      {scatter([[2, 100, 30], [98, 101, 34]], <Bush />)}
      {scatter([[15, 98, 7], [77, 93, 4.6], [33, 99, 4.4]], <Flower colour="daisy" />)}
      {scatter([[21, 93, 4.4], [85, 99, 6.5]], <Flower colour="pink" />)}
      {scatter([[25, 97, 5], [68, 98, 4.4]], <Flower colour="gold" />)}
      {scatter(FIREFLIES, <Firefly />)}
    </>
  );
}
