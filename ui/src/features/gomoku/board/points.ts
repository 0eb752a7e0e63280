/** Where points such as `h8` lie: `x` lines from the left and `y` from the top. */

import type { GomokuPosition, Point } from "../../../ipc/bindings.ts";

export interface Place {
  x: number;
  y: number;
}

const FIRST_LETTER = "a".charCodeAt(0);

export function placeOf(point: Point, size: number): Place {
  return { x: point.charCodeAt(0) - FIRST_LETTER, y: size - Number(point.slice(1)) };
}

export function columnLetter(x: number): string {
  return String.fromCharCode(FIRST_LETTER + x);
}

/** The nearest point that is on the board. */
export function pointAt({ x, y }: Place, size: number): Point {
  const onBoard = (line: number) => Math.min(Math.max(Math.round(line), 0), size - 1);
  return `${columnLetter(onBoard(x))}${size - onBoard(y)}`;
}

export function lines(size: number): number[] {
  return Array.from({ length: size }, (_, line) => line);
}

export function starPoints(size: number): Place[] {
  const inset = size < 13 ? 2 : 3;
  const sides = size < 9 ? [] : [inset, size - 1 - inset];
  const corners = sides.flatMap((x) => sides.map((y) => ({ x, y })));
  return size % 2 === 0 ? corners : [...corners, { x: (size - 1) / 2, y: (size - 1) / 2 }];
}

export function hasStone({ stones }: GomokuPosition, point: Point): boolean {
  return stones.some((stone) => stone.point === point);
}
