/** Maps for the workshop's tests, as the text of a file. */

/** One pile, top tile first, so that there is only one order of picks. */
function pile(name, tray, kinds) {
  const tiles = kinds.map((kind, depth) => ({ x: depth * 2, y: depth * 2, z: kinds.length - depth, kind }));
  return JSON.stringify({ name, tray, tiles });
}

export const WINNABLE = pile("Stairs", 7, [1, 2, 1, 2, 1, 2]);
/** Picks fill its tray, but three more slots win it. */
export const IMPOSSIBLE = pile("Narrow stairs", 3, [1, 2, 1, 2, 1, 2]);

/** Blank tiles in square layers of this width, every other layer shifted by half a tile. */
export function blank(count, width) {
  const tile = (_, n) => {
    const [z, at] = [Math.floor(n / width ** 2), n % width ** 2];
    const shift = (z % 2) * 4;
    return { x: (at % width) * 8 + shift, y: Math.floor(at / width) * 8 + shift, z: z + 1, kind: null };
  };
  return JSON.stringify({ tiles: Array.from({ length: count }, tile) });
}

/** Three does not divide the first map's 44 tiles, and the last map's tiles overlap. */
export const GNOME_MAPS = `<mahjongg>
  <map name="Hayloft">
    <block left="0" right="6" top="0" bottom="3" z="0"/><block left="0.5" right="5.5" top="1" bottom="2" z="1"/>
    <row left="1.5" right="4.5" y="1.5" z="2"/>
  </map>
  <map name="Gate">
    <row left="0" right="4" y="0" z="0"/><column x="0" top="1" bottom="2" z="0"/><column x="4" top="1" bottom="2" z="0"/>
  </map>
  <map name="Clash"><tile x="0" y="0" z="0"/><tile x="0.5" y="0" z="0"/></map>
</mahjongg>`;

/** Adds a map to My levels through the commands, and returns its id. */
export async function keepLevel(rust, name, text) {
  await rust.invoke("workshop_read_text", { text });
  await rust.invoke("workshop_show", { board: { map: 0 } });
  return (await rust.invoke("workshop_keep", { name })).kept;
}
