/** What can be wrong with a board, or with the text that holds it. */

import type { BoardError, CodeError, DealError, Expected, ReadError } from "../../../ipc/bindings.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { seemsToBe } from "./fileTypes.ts";

export const board: ErrorMessages<BoardError> = {
  noTiles: "一張牌也沒有",
  tooManyTiles: ({ count, limit }) => `共有 ${count} 張牌，上限是 ${limit} 張`,
  tooManyLayers: ({ count, limit }) => `共有 ${count} 層，上限是 ${limit} 層`,
  tooManyKinds: ({ count, limit }) => `共有 ${count} 種圖案，上限是 ${limit} 種`,
  badTray: ({ slots, least, most }) => `卡槽有 ${slots} 格，應為 ${least} 至 ${most} 格`,
  outOfBounds: ({ tile, limit }) => `第 ${tile + 1} 張牌的座標超出 ±${limit}`,
  overlap: ({ tile, other, layer }) => `第 ${other + 1} 張和第 ${tile + 1} 張牌在第 ${layer} 層重疊`,
  faceCount: ({ faces, places }) => `${places} 個位置卻有 ${faces} 個圖案`,
  undealt: ({ tile }) => `第 ${tile + 1} 張牌沒有圖案`,
  notInThrees: ({ kind, count }) => `${kind} 號圖案有 ${count} 張，不是三的倍數`,
  severalTwists: ({ tile }) => `第 ${tile + 1} 張牌有不止一個機關`,
  iceTooThick: ({ tile, limit }) => `第 ${tile + 1} 張牌的冰要消超過 ${limit} 組才會融化`,
  badRope: ({ tile, count }) => `第 ${tile + 1} 張牌的繩子綁了 ${count} 張牌，應為兩張`,
  badKeys: ({ kind, count }) => `${kind} 號圖案是鑰匙，應有三張，卻有 ${count} 張`,
  badSolution: ({ pick }) => `解法在第 ${pick} 步走不通`,
};

export const code: ErrorMessages<CodeError> = {
  tooLarge: "內容太長，不像是分享碼。",
  notFound: "找不到分享碼。",
  cutShort: "分享碼不完整，請完整複製後再試一次。",
  damaged: "分享碼已損毀或不完整，請重新複製。",
  newerVersion: "請先更新疊疊羊，再開啟這個分享碼。",
  badBoard: ({ error }) => `這副牌無法開局：${messageFor(board, error)}。`,
};

export const deal: ErrorMessages<DealError> = {
  tilesNotInThrees: ({ count }) => `共有 ${count} 張牌，不是三的倍數`,
  badKindCount: ({ count, limit }) => `指定了 ${count} 種圖案，應為 1 至 ${limit} 種`,
  poolMismatch: ({ triples, places }) => `牌池有 ${triples} 組，空白牌卻有 ${places} 張`,
  unfinishedKind: ({ kind, count }) => `${kind} 號圖案有 ${count} 張，已經沒有空白牌可以湊齊`,
  noWinFound: "依地圖固定的圖案和機關，找不到能過關的發牌方式",
};

const expected: Record<Expected, string> = {
  wholeNumber: "整數",
  count: "不小於 0 的整數",
  halfSteps: "整數或 0.5 的倍數",
  trueOrFalse: " true 或 false",
  list: "清單",
  object: "物件",
};

const at = ({ line, column }: { line: number; column?: number }) =>
  column === undefined ? `第 ${line} 行：` : `第 ${line} 行第 ${column} 個字元：`;

export const read: ErrorMessages<ReadError> = {
  tooLarge: ({ limit }) => `內容太大，地圖必須小於 ${limit >> 20} MiB。`,
  empty: "裡面什麼也沒有。",
  unknownFormat: ({ seems }) =>
    `這看起來是${seemsToBe(seems)}，而關卡工坊只能匯入羊了個羊地圖、麻將牌陣、疊疊羊關卡和分享碼。`,
  tooDeep: (error) => `${at(error)}巢狀結構超過 ${error.limit} 層。`,
  cutShort: ({ line }) => `地圖內容不完整（到第 ${line} 行為止），請重新完整複製或下載。`,
  badJson: (error) => `${at(error)}JSON 格式有誤。`,
  badXml: (error) => `${at(error)}XML 格式有誤。`,
  missingField: (error) => `${at(error)}缺少「${error.field}」。`,
  repeatedField: (error) => `${at(error)}「${error.field}」出現了兩次。`,
  badValue: (error) => `${at(error)}「${error.field}」應為${expected[error.expected]}。`,
  layerConflict: ({ x, y, layer, listed }) => `第 ${layer} 層位於（${x}, ${y}）的牌卻列在第 ${listed} 層。`,
  emptyRange: (error) => `${at(error)}這排牌的終點在起點之前。`,
  unknownVersion: ({ version }) => `不支援「${version}」版的 KMahjongg 牌陣。`,
  gridTooLarge: (error) => `${at(error)}網格共有 ${error.cells} 格，上限是 ${error.limit} 格。`,
  badRow: (error) => `${at(error)}這一行有 ${error.cells} 格，網格寬度卻是 ${error.width} 格。`,
  badCell: (error) => `${at(error)}牌陣裡不該有這個字元。`,
  extraRows: (error) => `${at(error)}網格只有 ${error.rows} 行，後面卻還有內容。`,
  badKyodaiCell: (error) => `${at(error)}Kyodai 牌陣的格子只能是 0 或 1。`,
  wrongCellCount: ({ cells, expected }) =>
    `牌陣${cells < expected ? "不完整" : "過長"}：共有 ${cells} 格，Kyodai 的網格應為 ${expected} 格。`,
  severalBoards: ({ names }) => `裡面有 ${names.length} 張地圖，請選一張。`,
  noSuchBoard: ({ name }) => `裡面沒有名為「${name}」的地圖。`,
  tooManyBoards: ({ limit }) => `地圖太多，上限是 ${limit} 張。`,
  badCode: ({ error }) => messageFor(code, error),
  badBoard: ({ error }) => `這張地圖無法開局：${messageFor(board, error)}。`,
};
