import type { FaceArt } from "../src/shared/art/faces.ts";
import type { DrawGlyph } from "./glyphs.ts";

const WHITE = "#ffffff";

/** Deep blocks alternate with pale ones, so that brightness helps where hue cannot. */
export const HANZI_COLOURS: Record<FaceArt<"hanzi">, readonly [block: string, ink: string]> = {
  羊: ["#d6332f", WHITE],
  山: ["#a5e07c", "#17420f"],
  月: ["#3558d4", WHITE],
  火: ["#ffb13d", "#5c1c00"],
  田: ["#1d8540", WHITE],
  心: ["#ffb0cb", "#7d0c3a"],
  花: ["#9340cf", WHITE],
  云: ["#a3dcff", "#0b3a66"],
  鱼: ["#007f8c", WHITE],
  川: ["#ffe552", "#453500"],
  龙: ["#33304a", "#ffd75e"],
  雨: ["#cdbdff", "#32187a"],
  马: ["#96592b", WHITE],
  福: ["#9c1029", "#ffe08a"],
  水: ["#6fe3d2", "#053f40"],
  竹: ["#66780f", WHITE],
  风: ["#d3d9e0", "#26323f"],
  春: ["#cf2b84", WHITE],
  飞: ["#ff9c85", "#59130a"],
  星: ["#1b3580", "#fff1a8"],
};

/** A character on its block of colour, 64 units square. */
export function hanziFace(character: FaceArt<"hanzi">, glyph: DrawGlyph): string {
  const [block, ink] = HANZI_COLOURS[character];
  return (
    `<rect x="1" y="1" width="62" height="62" rx="13" fill="${block}"/>` +
    glyph(character, ink, { x: 32, y: 32, width: 46, height: 46, weight: 1.5 })
  );
}
