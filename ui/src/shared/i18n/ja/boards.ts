/** What can be wrong with a board, or with the text that holds it. */

import type { BoardError, CodeError, DealError, Expected, ReadError } from "../../../ipc/bindings.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { seemsToBe } from "./fileTypes.ts";

export const board: ErrorMessages<BoardError> = {
  noTiles: "牌が1枚もありません",
  tooManyTiles: ({ count, limit }) => `牌が${count}枚あります（上限${limit}枚）`,
  tooManyLayers: ({ count, limit }) => `${count}段あります（上限${limit}段）`,
  tooManyKinds: ({ count, limit }) => `絵柄が${count}種類あります（上限${limit}種類）`,
  badTray: ({ slots, least, most }) => `トレイが${slots}枠です（使えるのは${least}～${most}枠）`,
  outOfBounds: ({ tile, limit }) => `${tile + 1}枚目の牌が±${limit}の範囲外にあります`,
  overlap: ({ tile, other, layer }) => `${other + 1}枚目と${tile + 1}枚目の牌が${layer}段目で重なっています`,
  faceCount: ({ faces, places }) => `牌${places}枚に対して絵柄が${faces}個あります`,
  undealt: ({ tile }) => `${tile + 1}枚目の牌に絵柄がありません`,
  notInThrees: ({ kind, count }) => `絵柄${kind}の牌が${count}枚で、3の倍数ではありません`,
  severalTwists: ({ tile }) => `${tile + 1}枚目の牌にしかけが複数あります`,
  iceTooThick: ({ tile, limit }) => `${tile + 1}枚目の牌の氷が、上限の${limit}組を超えています`,
  badRope: ({ tile, count }) => `${tile + 1}枚目の牌のロープが、2枚ではなく${count}枚についています`,
  badKeys: ({ kind, count }) => `カギになる絵柄${kind}の牌が、3枚ではなく${count}枚あります`,
  badSolution: ({ pick }) => `解答が${pick}手目で行き詰まります`,
};

export const code: ErrorMessages<CodeError> = {
  tooLarge: "テキストが長すぎて、共有コードを読み取れません。",
  notFound: "共有コードが見つかりません。",
  cutShort: "コードが途中で切れています。全体をコピーし直してください。",
  damaged: "コードが壊れているか、一部が欠けています。コピーし直してください。",
  newerVersion: "このコードを開くには、かさね羊の更新が必要です。",
  badBoard: ({ error }) => `このコードの盤面は遊べません。${messageFor(board, error)}。`,
};

export const deal: ErrorMessages<DealError> = {
  tilesNotInThrees: ({ count }) => `牌が${count}枚で、3の倍数ではありません`,
  badKindCount: ({ count, limit }) => `絵柄が${count}種類に指定されています（使えるのは1～${limit}種類）`,
  poolMismatch: ({ triples, places }) => `無地の牌${places}枚に対して${triples}組が指定されています`,
  unfinishedKind: ({ kind, count }) =>
    `絵柄${kind}の牌が${count}枚あり、3枚ずつにするための無地の牌が足りません`,
  noWinFound: "指定の絵柄としかけでは、クリアする手順が見つかりませんでした",
};

const expected: Record<Expected, string> = {
  wholeNumber: "整数",
  count: "0以上の整数",
  halfSteps: "0.5刻みの数",
  trueOrFalse: "trueかfalse",
  list: "リスト",
  object: "オブジェクト",
};

const at = ({ line, column }: { line: number; column?: number }) =>
  column === undefined ? `${line}行目：` : `${line}行${column}列目：`;

export const read: ErrorMessages<ReadError> = {
  tooLarge: ({ limit }) => `大きすぎます。開けるのは${limit >> 20} MiB未満のマップです。`,
  empty: "中身が空です。",
  unknownFormat: ({ seems }) =>
    `これは${seemsToBe(seems)}のようです。工房で開けるのは、Sheep a Sheepのマップ、麻雀ソリティアの配置、かさね羊のステージと共有コードです。`,
  tooDeep: (error) => `${at(error)}入れ子が${error.limit}階層を超えています。`,
  cutShort: ({ line }) =>
    `マップが${line}行目で切れています。全体をもう一度コピーするか、ダウンロードしてください。`,
  badJson: (error) => `${at(error)}JSONの書式に誤りがあります。`,
  badXml: (error) => `${at(error)}XMLの書式に誤りがあります。`,
  missingField: (error) => `${at(error)}「${error.field}」がありません。`,
  repeatedField: (error) => `${at(error)}「${error.field}」が重複しています。`,
  badValue: (error) => `${at(error)}「${error.field}」は${expected[error.expected]}にしてください。`,
  layerConflict: ({ x, y, layer, listed }) =>
    `${layer}段目の（${x}, ${y}）の牌が、${listed}段目のリストに入っています。`,
  emptyRange: (error) => `${at(error)}牌の並びの終点が、始点より前にあります。`,
  unknownVersion: ({ version }) => `バージョン「${version}」のKMahjonggの配置は読み込めません。`,
  gridTooLarge: (error) => `${at(error)}グリッドが${error.cells}マスあります（上限${error.limit}マス）。`,
  badRow: (error) => `${at(error)}グリッドの幅は${error.width}マスですが、この行は${error.cells}マスです。`,
  badCell: (error) => `${at(error)}配置のマスには使えない文字です。`,
  extraRows: (error) => `${at(error)}グリッドは${error.rows}行までですが、続きがあります。`,
  badKyodaiCell: (error) => `${at(error)}Kyodaiの配置のマスは0か1にしてください。`,
  wrongCellCount: ({ cells, expected }) =>
    `配置が${cells < expected ? "途中で切れています" : "長すぎます"}。Kyodaiのグリッドは${expected}マスですが、これは${cells}マスです。`,
  severalBoards: ({ names }) => `マップが${names.length}個あります。1つ選んでください。`,
  noSuchBoard: ({ name }) => `「${name}」というマップは入っていません。`,
  tooManyBoards: ({ limit }) => `マップの数が上限の${limit}個を超えています。`,
  badCode: ({ error }) => messageFor(code, error),
  badBoard: ({ error }) => `この盤面は遊べません。${messageFor(board, error)}。`,
};
