import { expect, test } from "vitest";
import { coverDepths } from "./coverDepth.ts";

function depths(places) {
  const tiles = places.map(([x, y, z], id) => ({ id, x, y, z }));
  const found = coverDepths(tiles, { x: -8, y: -8, width: 32, height: 32 });
  return tiles.map(({ id }) => found.get(id));
}

test("a straight stack buries each tile one deeper", () => {
  expect(depths([1, 2, 3].map((z) => [0, 0, z]))).toEqual([2, 1, 0]);
});

test("a tile of which one unit shows is not buried", () => {
  expect(depths([0, 1, 2].map((z) => [z, 0, z]))).toEqual([0, 0, 0]);
});

test("two tiles together bury the one across their joint", () => {
  expect(depths([-4, 0, 4].map((x) => [x, -8, Math.abs(x)]))).toEqual([0, 1, 0]);
});
