import type { FaceArt } from "../src/shared/art/faces.ts";
import type { DrawGlyph } from "./glyphs.ts";

// Every face is drawn on 32×46 units, around the centre (16, 23).

export const MAHJONG_CHARACTERS = "中發東南西北萬一伍八";

const RED = "#cc2229";
const GREEN = "#12793f";
const BLUE = "#1c4fa8";
const INK = "#1e2749";
const GOLD = "#e9a21b";
const PURPLE = "#7a2bb0";
const ORANGE = "#d9640a";
const TEAL = "#00808f";
const IVORY = "#fffaf0";

function disc(x: number, y: number, radius: number, colour: string): string {
  return `<circle cx="${x}" cy="${y}" r="${Number(radius.toFixed(2))}" fill="${colour}"/>`;
}

function line(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

function coin(x: number, y: number, radius: number, colour: string): string {
  return disc(x, y, radius, colour) + disc(x, y, radius * 0.62, IVORY) + disc(x, y, radius * 0.42, colour);
}

function greatCoin(): string {
  const petals = Array.from(
    { length: 8 },
    (_, index) =>
      `<ellipse cx="16" cy="16.2" rx="2.1" ry="3.1" fill="${RED}" transform="rotate(${index * 45} 16 23)"/>`,
  );
  return disc(16, 23, 15, GREEN) + disc(16, 23, 11.4, IVORY) + petals.join("") + disc(16, 23, 2.9, BLUE);
}

/** A stalk of bamboo centred on (x, y), with a joint at each end and one in the middle. */
function stalk(x: number, y: number, colour: string): string {
  return (
    `<g transform="translate(${x} ${y})">` +
    line("M0-6.5v13", colour, 5.8) +
    line("M-2.6-8.2h5.2M-2.6 0h5.2M-2.6 8.2h5.2", colour, 3) +
    line("M0-5.8v3.4M0 2.4v3.4", IVORY, 1.2) +
    "</g>"
  );
}

/** The eight of bamboo is a W above an M. */
function eightStalks(): string {
  const zigzags = "M4 4v15L16 8.5 28 19V4M4 42V27l12 10.5L28 27v15";
  const joints = "M2.2 3.5h3.6M26.2 3.5h3.6M2.2 42.5h3.6M26.2 42.5h3.6";
  const grooves =
    "M4 6.5v9M28 6.5v9M4 30.5v9M28 30.5v9M8 15.5l6-5.3M24 15.5l-6-5.3M8 30.5l6 5.3M24 30.5l-6 5.3";
  return line(zigzags, GREEN, 5) + line(joints, GREEN, 2.6) + line(grooves, IVORY, 1);
}

/** By tradition the one of bamboo is a bird. */
function bird(): string {
  return (
    line("M19 26q6 7 3 17", RED, 2.8) +
    line("M20 25q9 5 9 15", BLUE, 2.8) +
    line("M17 27q2 8-2 14", GREEN, 2.8) +
    line("M11 27l-1 6M3 33.5h10", GOLD, 2) +
    line("M12 7q0-4 3-4.5M13 8q3-3 6-2", RED, 1.8) +
    `<path d="M7 9l-6 2.6 6 2z" fill="${GOLD}"/>` +
    `<path d="M6 11a5.2 5.2 0 0 1 10.4 0c0 4 8 5 8 16-9 5-20 2-20-7 0-4 1.6-5 1.6-9z" fill="${GREEN}"/>` +
    line("M11 18q0 7 9 7", IVORY, 1.3) +
    disc(10.4, 10.6, 1.9, IVORY) +
    disc(10.1, 10.6, 1, INK)
  );
}

function whiteDragon(): string {
  return line("M4 4h24v38H4z", BLUE, 3.2) + line("M12 9h8l3 3v22l-3 3h-8l-3-3V12z", BLUE, 1.4);
}

export function mahjongFace(name: FaceArt<"mahjong">, glyph: DrawGlyph): string {
  const honour = (character: string, colour: string) =>
    glyph(character, colour, { x: 16, y: 23, width: 29, height: 39, stretch: 1.25, weight: 1.1 });
  // Each wind and numeral has a colour of its own, since their strokes blur together on a covered tile.
  const myriads = (numeral: string, colour: string) =>
    glyph(numeral, colour, { x: 16, y: 12.5, width: 29, height: 22, stretch: 1.3, weight: 1.8 }) +
    glyph("萬", RED, { x: 16, y: 35.5, width: 23, height: 19, stretch: 1.25, weight: 0.6 });
  const columns = (draw: (x: number) => string) => [5.5, 16, 26.5].map(draw).join("");

  switch (name) {
    case "red-dragon":
      return honour("中", RED);
    case "green-dragon":
      return honour("發", GREEN);
    case "white-dragon":
      return whiteDragon();
    case "east":
      return honour("東", TEAL);
    case "south":
      return honour("南", ORANGE);
    case "west":
      return honour("西", PURPLE);
    case "north":
      return honour("北", INK);
    case "characters-1":
      return myriads("一", INK);
    case "characters-5":
      return myriads("伍", BLUE);
    case "characters-8":
      return myriads("八", GREEN);
    case "circles-1":
      return greatCoin();
    case "circles-2":
      return coin(16, 12, 9.5, GREEN) + coin(16, 34, 9.5, BLUE);
    case "circles-3":
      return coin(8, 9, 7, BLUE) + coin(16, 23, 7, RED) + coin(24, 37, 7, GREEN);
    case "circles-5":
      return (
        coin(7.5, 9.5, 6.5, BLUE) +
        coin(24.5, 9.5, 6.5, GREEN) +
        coin(16, 23, 6.5, RED) +
        coin(7.5, 36.5, 6.5, GREEN) +
        coin(24.5, 36.5, 6.5, BLUE)
      );
    case "circles-9":
      return columns((x) => coin(x, 9, 4.8, BLUE) + coin(x, 23, 4.8, RED) + coin(x, 37, 4.8, GREEN));
    case "bamboo-1":
      return bird();
    case "bamboo-2":
      return stalk(16, 12, BLUE) + stalk(16, 34, GREEN);
    case "bamboo-3":
      return stalk(16, 12, RED) + stalk(7, 34, GREEN) + stalk(25, 34, GREEN);
    case "bamboo-6":
      return columns((x) => stalk(x, 12, GREEN) + stalk(x, 34, BLUE));
    case "bamboo-8":
      return eightStalks();
  }
}
