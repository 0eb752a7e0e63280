export type FaceSet = "farm" | "code" | "hanzi" | "mahjong";

/** `art` is what the build draws: an icon's name, a character, or a mahjong tile's name. */
type Face = readonly [art: string, en: string, zh: string];

/** Indexed by tile kind. Small levels use only the first few, so the most distinct come first. */
export const FACES = {
  farm: [
    ["ewe", "sheep", "绵羊"],
    ["carrot", "carrot", "胡萝卜"],
    ["grapes", "grapes", "葡萄"],
    ["sunflower", "sunflower", "向日葵"],
    ["watermelon", "watermelon", "西瓜"],
    ["bucket", "bucket", "水桶"],
    ["broccoli", "broccoli", "西兰花"],
    ["pig-face", "pig", "小猪"],
    ["banana", "banana", "香蕉"],
    ["tractor", "tractor", "拖拉机"],
    ["mushroom", "mushroom", "蘑菇"],
    ["scissors", "shears", "剪刀"],
    ["front-facing-baby-chick", "chick", "小鸡"],
    ["eggplant", "aubergine", "茄子"],
    ["cherries", "cherries", "樱桃"],
    ["cow-face", "cow", "奶牛"],
    ["ear-of-corn", "corn", "玉米"],
    ["butterfly", "butterfly", "蝴蝶"],
    ["strawberry", "strawberry", "草莓"],
    ["avocado", "avocado", "牛油果"],
  ],
  code: [
    ["crab", "crab", "螃蟹"],
    ["gem-stone", "gem", "宝石"],
    ["snake", "snake", "蟒蛇"],
    ["key", "key", "钥匙"],
    ["penguin", "penguin", "企鹅"],
    ["floppy-disk", "floppy disk", "软盘"],
    ["rocket", "rocket", "火箭"],
    ["hot-beverage", "coffee", "咖啡"],
    ["gear", "gear", "齿轮"],
    ["package", "package", "包裹"],
    ["spouting-whale", "whale", "鲸鱼"],
    ["lady-beetle", "bug", "瓢虫"],
    ["high-voltage", "lightning", "闪电"],
    ["laptop", "laptop", "电脑"],
    ["duck", "duck", "鸭子"],
    ["puzzle-piece", "puzzle piece", "拼图"],
    ["elephant", "elephant", "大象"],
    ["fire", "flame", "火焰"],
    ["robot", "robot", "机器人"],
    ["magnifying-glass-tilted-left", "magnifier", "放大镜"],
  ],
  hanzi: [
    ["羊", "sheep", "羊"],
    ["山", "mountain", "山"],
    ["月", "moon", "月"],
    ["火", "fire", "火"],
    ["田", "field", "田"],
    ["心", "heart", "心"],
    ["花", "flower", "花"],
    ["云", "cloud", "云"],
    ["鱼", "fish", "鱼"],
    ["川", "river", "川"],
    ["龙", "dragon", "龙"],
    ["雨", "rain", "雨"],
    ["马", "horse", "马"],
    ["福", "fortune", "福"],
    ["水", "water", "水"],
    ["竹", "bamboo", "竹"],
    ["风", "wind", "风"],
    ["春", "spring", "春"],
    ["飞", "flight", "飞"],
    ["星", "star", "星"],
  ],
  mahjong: [
    ["red-dragon", "red dragon", "红中"],
    ["circles-1", "one of circles", "一筒"],
    ["bamboo-3", "three of bamboo", "三条"],
    ["white-dragon", "white dragon", "白板"],
    ["characters-1", "one of characters", "一万"],
    ["circles-5", "five of circles", "五筒"],
    ["green-dragon", "green dragon", "发财"],
    ["north", "north wind", "北风"],
    ["bamboo-1", "one of bamboo", "幺鸡"],
    ["circles-2", "two of circles", "二筒"],
    ["bamboo-8", "eight of bamboo", "八条"],
    ["east", "east wind", "东风"],
    ["circles-3", "three of circles", "三筒"],
    ["bamboo-2", "two of bamboo", "二条"],
    ["west", "west wind", "西风"],
    ["circles-9", "nine of circles", "九筒"],
    ["characters-5", "five of characters", "五万"],
    ["bamboo-6", "six of bamboo", "六条"],
    ["south", "south wind", "南风"],
    ["characters-8", "eight of characters", "八万"],
  ],
} as const satisfies Record<FaceSet, readonly Face[]>;

export type FaceArt<Set extends FaceSet> = (typeof FACES)[Set][number][0];

export function faceUrl(set: FaceSet, kind: number): string {
  return `/faces/${set}/${kind}.png`;
}

/** What a screen reader calls the face; a kind beyond the set goes by its number. */
export function faceName(set: FaceSet, kind: number, language: "en" | "zh"): string {
  return FACES[set][kind]?.[language === "en" ? 1 : 2] ?? String(kind + 1);
}
