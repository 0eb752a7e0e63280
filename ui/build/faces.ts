import { FACES, type FaceSet, faceUrl } from "../src/art/faces.ts";
import { glyphOutlines } from "./glyphs.ts";
import { hanziFace } from "./hanzi.ts";
import { iconCollection } from "./iconify.ts";
import { MAHJONG_CHARACTERS, mahjongFace } from "./mahjong.ts";
import { cachedCut } from "./packages.ts";
import { type Rim, traceRim } from "./rim.ts";

const RIM_COLOUR = "#4a3328";

function setFiles(set: FaceSet, viewBox: string, bodies: string[]): [string, string][] {
  return bodies.map((body, kind) => [
    faceUrl(set, kind).slice(1),
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`,
  ]);
}

/** Emoji rimmed like stickers, so that pale ones keep their shape on cream and when darkened. */
async function emojiFiles(set: FaceSet, collection: string, rim: Rim): Promise<[string, string][]> {
  const names = FACES[set].map(([art]) => art);
  const cut = await cachedCut(`@iconify-json/${collection}`, JSON.stringify([names, rim]), async () => {
    const pictures = names.map(iconCollection(collection));
    const rimmed = pictures.map(async (picture) => (await traceRim(picture, rim)) + picture);
    return Buffer.from(JSON.stringify(await Promise.all(rimmed)));
  });
  return setFiles(set, `${rim.origin} ${rim.origin} ${rim.side} ${rim.side}`, JSON.parse(cut.toString()));
}

/** Every face of every set, as its path in the bundle and its SVG. */
export async function faceFiles(): Promise<[string, string][]> {
  const glyph = await glyphOutlines(FACES.hanzi.map(([art]) => art).join("") + MAHJONG_CHARACTERS);
  const hanzi = FACES.hanzi.map(([art]) => hanziFace(art, glyph));
  const mahjong = FACES.mahjong.map(([art]) => mahjongFace(art, glyph));
  return [
    ...(await emojiFiles("farm", "noto", { colour: RIM_COLOUR, thickness: 3.5, origin: -2, side: 132 })),
    ...(await emojiFiles("code", "fluent-emoji-flat", {
      colour: RIM_COLOUR,
      thickness: 0.85,
      origin: 0,
      side: 32,
    })),
    ...setFiles("hanzi", "0 0 64 64", hanzi),
    ...setFiles("mahjong", "0 0 32 46", mahjong),
  ];
}
