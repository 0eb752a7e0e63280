import { expect, test } from "vitest";
import { ARROWS, step } from "./arrows.ts";

const ragged = [
  { x: 90, y: 0 },
  { x: 0, y: 20 },
  { x: 200, y: 20.5 },
  { x: 50, y: 20.2 },
  { x: 60, y: 300 },
];

function walk(key, from, steps) {
  let at = ragged[from];
  return Array.from({ length: steps }, () => {
    at = step(ragged, at, ARROWS[key]);
    return ragged.indexOf(at);
  });
}

test("Left and Right reach every tile in reading order, and wrap", () => {
  expect(walk("ArrowRight", 0, 5)).toEqual([1, 3, 2, 4, 0]);
  expect(walk("ArrowLeft", 0, 5)).toEqual([4, 2, 3, 1, 0]);
});

test("Up and Down go to the nearest tile that way, and stop at the edge", () => {
  expect(walk("ArrowDown", 0, 3)).toEqual([3, 4, -1]);
  expect(walk("ArrowUp", 4, 2)).toEqual([3, 0]);
});
