import { describe, expect, test } from "vitest";
import { FACES, faceUrl } from "../src/shared/art/faces.ts";
import { DICTIONARIES } from "../src/shared/i18n/dictionaries.ts";
import { rasterise } from "./bitmap.ts";
import { leastDifferences, MIN_DIFFERENCE } from "./difference.ts";
import { faceDrawings } from "./faces.ts";
import { glyphOutlines } from "./glyphs.ts";
import { HANZI_COLOURS } from "./hanzi.ts";
import { iconCollection } from "./iconify.ts";

const KINDS = Array.from({ length: 20 }, (_, kind) => kind);
const dictionaries = await Promise.all(Object.values(DICTIONARIES).map((load) => load()));
const files = new Map(await faceDrawings());

describe.each(Object.keys(FACES))("the %s set", (set) => {
  const pictures = KINDS.map((kind) => files.get(faceUrl(set, kind).slice(1)));

  test("has twenty different pictures and names", () => {
    expect(new Set(pictures).size).toBe(20);
    for (const { faces } of dictionaries) {
      expect(new Set(Object.values(faces[set])).size).toBe(20);
    }
  });

  test("has no two faces that differ only in colour", () => {
    // Where the brightness changes: this is the same for one shape in any colours.
    const outlines = pictures.map((picture) => {
      const { pixels, width } = rasterise(picture, 36, "#fffaf0");
      const grey = (at) => 0.3 * pixels[4 * at] + 0.59 * pixels[4 * at + 1] + 0.11 * pixels[4 * at + 2];
      const changes = (at) => Math.abs(grey(at) - grey(at + 1)) + Math.abs(grey(at) - grey(at + width)) > 40;
      return Array.from({ length: 35 * width - 1 }, (_, at) => changes(at));
    });
    for (const [kind, a] of outlines.entries()) {
      for (const b of outlines.slice(0, kind)) {
        const shared =
          a.filter((edge, at) => edge && b[at]).length / a.filter((edge, at) => edge || b[at]).length;
        expect(shared, FACES[set][kind]).toBeLessThan(0.75);
      }
    }
  });

  test("has no two faces that look alike when partly covered, with any colour vision", () => {
    const alike = leastDifferences(set, pictures).filter(({ difference }) => difference < MIN_DIFFERENCE);
    expect(alike.map(({ pair, ...how }) => ({ pair: pair.map((kind) => FACES[set][kind]), ...how }))).toEqual(
      [],
    );
  });

  test("needs no font, style, filter or other file", () => {
    for (const picture of pictures) {
      expect(picture).toMatch(/^<svg .*<\/svg>$/);
      expect(picture).not.toMatch(/<text|<image|<style|style=|<filter|href="[^#]|NaN/);
    }
  });
});

test("a red disc and a green one look alike only to the colour-blind", () => {
  const disc = (colour: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="${colour}"/></svg>`;
  const least = (other: string) => leastDifferences("farm", [disc("#d6332f"), disc(other)])[0];
  expect(least("#5c8a1e").vision).toBe("deuteranopia");
  expect(least("#5c8a1e").difference).toBeLessThan(MIN_DIFFERENCE);
  expect(least("#a3dcff").difference).toBeGreaterThan(MIN_DIFFERENCE);
});

/** WCAG's relative luminance of a #rrggbb colour. */
function luminance(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const value = Number.parseInt(colour.slice(1 + channel * 2, 3 + channel * 2), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

test.each(Object.entries(HANZI_COLOURS))("%s has AA contrast on its block", (_, colours) => {
  const levels = colours.map((colour) => luminance(colour) + 0.05);
  expect(Math.max(...levels) / Math.min(...levels)).toBeGreaterThanOrEqual(4.5);
});

test("a missing icon or glyph stops the build", async () => {
  expect(() => iconCollection("lucide")("no-such-icon")).toThrow("no-such-icon");
  const glyph = await glyphOutlines("羊");
  expect(() => glyph("狼", "#000", { x: 0, y: 0, width: 1, height: 1, weight: 0 })).toThrow("狼");
}, 30_000);
