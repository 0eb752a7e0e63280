import type { ComponentChildren } from "preact";
import { Firefly, Flower, Tuft } from "./scenery.tsx";

/** The side of the patch of grass that repeats, in pixels. */
const PATCH = 640;

type Spot = readonly [x: number, y: number, scale: number];

// biome-ignore format: a table
const TUFTS: Spot[] = [
  [34, 96, 0.3], [56, 102, 0.2], [196, 44, 0.22], [330, 128, 0.28], [478, 62, 0.24], [590, 170, 0.3], [140, 218, 0.24],
  [420, 256, 0.2], [22, 330, 0.22], [262, 318, 0.3], [284, 323, 0.2], [540, 368, 0.26], [356, 440, 0.24],
  [112, 462, 0.3], [616, 500, 0.22], [226, 566, 0.22], [468, 590, 0.3], [448, 596, 0.2], [48, 612, 0.24],
];
// biome-ignore format: a table
const DAISIES: Spot[] = [[346, 62, 0.22], [88, 466, 0.24], [566, 372, 0.22], [164, 222, 0.18]];
// biome-ignore format: a table
const BUTTERCUPS: Spot[] = [[20, 190, 0.2], [318, 548, 0.22], [502, 208, 0.18]];
// biome-ignore format: a table
const FIREFLIES: Spot[] = [[110, 130, 0.26], [372, 340, 0.3], [548, 96, 0.22], [30, 530, 0.28], [560, 560, 0.24]];

// biome-ignore format: a table
const LUSH: Spot[] = [[66, 100, 0.8], [276, 322, 1.1], [470, 592, 1], [548, 370, 0.8], [112, 464, 0.9], [342, 126, 0.7]];
const LUSH_OUTLINE =
  "M-60 0c0-12 16-14 30-15s16-9 38-8s24 10 36 13s20 6 18 14s-22 9-38 10s-20 7-42 5S-60 12-60 0z";

function scatter(spots: Spot[], piece: ComponentChildren) {
  return spots.map(([x, y, scale]) => (
    <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${scale})`}>
      {piece}
    </g>
  ));
}

export function FieldScene() {
  return (
    <>
      <pattern id="pasture-grass" width={PATCH} height={PATCH} patternUnits="userSpaceOnUse">
        {scatter(LUSH, <path d={LUSH_OUTLINE} fill="var(--pasture-patch)" />)}
        {scatter(TUFTS, <Tuft />)}
        {scatter(DAISIES, <Flower colour="daisy" />)}
        {scatter(BUTTERCUPS, <Flower colour="gold" />)}
        {scatter(FIREFLIES, <Firefly />)}
      </pattern>
      <rect width="100%" height="100%" fill="url(#pasture-grass)" />
    </>
  );
}
