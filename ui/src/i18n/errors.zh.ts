import type { BoardError, CodeError, CommandError } from "../bindings.ts";
import { gomokuErrors } from "./gomoku.zh.ts";
import { type Wording, word } from "./wording.ts";

const board: Wording<BoardError> = {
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

const code: Wording<CodeError> = {
  tooLarge: "内容太长，不像是分享码。",
  notFound: "没有找到分享码。",
  cutShort: "分享码不完整，请全部复制后再试。",
  damaged: "分享码已损坏或不完整，请重新复制。",
  newerVersion: "请先更新叠叠羊，再打开这个分享码。",
  badBoard: ({ error }) => `这副牌无法开局：${word(board, error)}。`,
};

export const errors: Wording<CommandError> = {
  ...gomokuErrors,
  noGame: "没有进行中的牌局。",
  staleGame: "那一局已经结束了。",
  cancelled: "已取消。",
  unknownLevel: ({ id }) => `找不到关卡“${id}”。`,
  futureDate: "这一天的挑战还没开放。",
  noWinnableShuffle: "怎么洗都救不了，道具先给你留着。",
  notOver: "牌局结束后才能复盘。",
  noWinningLine: "没有找到正解。",
  warningOff: "死局提醒没有开启。",
  cannotDeal: "发牌失败，请再试一次。",
  badCode: ({ cause }) => word(code, cause),
  cannotReadFile: "无法读取这个文件。",
  cannotWriteFile: "无法保存到这个位置。",
  taskFailed: "出了点问题，请再试一次。",
  unknownTile: "没有这张牌。",
  tileCovered: "这张牌被压住了。",
  tileGone: "这张牌已经拿走了。",
  gameOver: "本局已经结束。",
  toolSpent: "这个道具本局用完啦。",
  nothingToUndo: "没有可以撤回的牌。",
  trayEmpty: "卡槽还是空的。",
  rowOccupied: "先把暂存区的牌取回来。",
  alreadyExtended: "卡槽已经加到最大了。",
  nothingToShuffle: "洗了也一样，不用洗啦。",
  badShuffle: "洗牌失败，道具没有扣除。",
};
