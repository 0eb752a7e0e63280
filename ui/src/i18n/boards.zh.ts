/** What can be wrong with a board, or with the text that holds it. */

import type { BoardError, CodeError } from "../bindings.ts";
import { type Wording, word } from "./wording.ts";

export const board: Wording<BoardError> = {
  noTiles: "一张牌也没有",
  tooManyTiles: ({ count, limit }) => `共有 ${count} 张牌，上限是 ${limit} 张`,
  tooManyLayers: ({ count, limit }) => `共有 ${count} 层，上限是 ${limit} 层`,
  tooManyKinds: ({ count, limit }) => `共有 ${count} 种图案，上限是 ${limit} 种`,
  badTray: ({ slots, least, most }) => `卡槽有 ${slots} 格，应为 ${least} 至 ${most} 格`,
  outOfBounds: ({ tile, limit }) => `${tile} 号牌的坐标超出了 ±${limit}`,
  overlap: ({ tile, other, layer }) => `${tile} 号牌和 ${other} 号牌在第 ${layer} 层重叠`,
  faceCount: ({ faces, places }) => `${places} 个位置却有 ${faces} 个图案`,
  undealt: ({ tile }) => `${tile} 号牌没有图案`,
  notInThrees: ({ kind, count }) => `${kind} 号图案有 ${count} 张，不是三的倍数`,
  badSolution: ({ pick }) => `解法在第 ${pick} 步走不通`,
};

export const code: Wording<CodeError> = {
  tooLarge: "内容太长，不像是分享码。",
  notFound: "没有找到分享码。",
  cutShort: "分享码不完整，请全部复制后再试。",
  damaged: "分享码已损坏或不完整，请重新复制。",
  newerVersion: "请先更新叠叠羊，再打开这个分享码。",
  badBoard: ({ error }) => `这副牌无法开局：${word(board, error)}。`,
};
