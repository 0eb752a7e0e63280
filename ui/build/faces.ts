import { FACES, type FaceSet, faceUrl } from "../src/art/faces.ts";
import { glyphOutlines } from "./glyphs.ts";
import { hanziFace } from "./hanzi.ts";
import { iconCollection } from "./iconify.ts";
import { MAHJONG_CHARACTERS, mahjongFace } from "./mahjong.ts";

const OUTLINE = "#4a3328";

/** Rims a picture like a sticker, so that pale ones keep their shape on cream and when darkened. */
function outlined(body: string, width: number): string {
  return `<use href="#face" stroke="${OUTLINE}" stroke-width="${width}" stroke-linejoin="round"/><g id="face">${body}</g>`;
}

function setFiles(set: FaceSet, viewBox: string, bodies: string[]): [string, string][] {
  return bodies.map((body, kind) => [
    faceUrl(set, kind).slice(1),
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`,
  ]);
}

/** Every face of every set, as its path in the bundle and its SVG. */
export async function faceFiles(): Promise<[string, string][]> {
  const noto = iconCollection("noto");
  const fluent = iconCollection("fluent-emoji-flat");
  const glyph = await glyphOutlines(FACES.hanzi.map(([art]) => art).join("") + MAHJONG_CHARACTERS);

  const farm = FACES.farm.map(([art]) => outlined(noto(art), 7));
  const code = FACES.code.map(([art]) => outlined(fluent(art), 1.7));
  const hanzi = FACES.hanzi.map(([art]) => hanziFace(art, glyph));
  const mahjong = FACES.mahjong.map(([art]) => mahjongFace(art, glyph));
  return [
    ...setFiles("farm", "-2 -2 132 132", farm),
    ...setFiles("code", "0 0 32 32", code),
    ...setFiles("hanzi", "0 0 64 64", hanzi),
    ...setFiles("mahjong", "0 0 32 46", mahjong),
  ];
}
