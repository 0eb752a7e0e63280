import { expect, test } from "vitest";
import { Zoom } from "./zoom.ts";

function wideBoard() {
  const zoom = new Zoom();
  zoom.fit({ width: 400, height: 400 }, { width: 400, height: 100 }, 8);
  return zoom;
}

test("content is centred along a side that it does not fill", () => {
  expect(wideBoard().transform.value).toEqual({ scale: 1, x: 0, y: 150 });
});

test("the point under the fingers stays there", () => {
  const zoom = wideBoard();
  zoom.zoomBy(2, { x: 100, y: 200 });
  expect(zoom.transform.value).toEqual({ scale: 2, x: -100, y: 100 });
});

test("it neither passes its limits nor pans the content out of sight", () => {
  const zoom = wideBoard();
  zoom.zoomBy(100);
  zoom.panBy(1e6, -1e6);
  expect(zoom.transform.value).toEqual({ scale: 8, x: 0, y: -400 });
  zoom.zoomBy(0.001);
  expect(zoom.transform.value).toEqual({ scale: 1, x: 0, y: 150 });
});

test("a box is revealed by the shortest pan", () => {
  const zoom = wideBoard();
  zoom.zoomBy(8);
  zoom.reveal({ x: 500, y: -30, width: 40, height: 40 });
  expect(zoom.transform.value).toEqual({ scale: 8, x: -1540, y: -170 });
});
