import { expect, test } from "vitest";
import { faceBox, WHOLE_TILE } from "./faceBox.ts";

const rows = (top, bottom) => [top, top, top, top, bottom, bottom, bottom, bottom];

test.each([
  ["the top left quarter", rows(0x0f, 0), { x: 0, y: 0, width: 4, height: 4 }],
  ["the bottom right quarter", rows(0, 0xf0), { x: 4, y: 4, width: 4, height: 4 }],
  ["a strip in the middle", rows(0x18, 0x18), { x: 3, y: 0, width: 2, height: 8 }],
  ["a square beside a longer strip", rows(0xf3, 0x03), { x: 4, y: 0, width: 4, height: 4 }],
  ["all but a strip", rows(0x3f, 0x3f), { x: 0, y: 0, width: 6, height: 8 }],
  ["all but a corner", rows(0xff, 0x0f), WHOLE_TILE],
])("a face is fitted into %s", (_, shown, box) => {
  expect(faceBox(shown, "farm")).toEqual(box);
});

test("a mahjong face keeps clear of a covered corner", () => {
  expect(faceBox(rows(0xff, 0x0f), "mahjong")).toEqual({ x: 0, y: 0, width: 4, height: 8 });
});
