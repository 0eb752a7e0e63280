/** What can be wrong with a board, or with the text that holds it. */

import type { BoardError, CodeError, DealError, Expected, ReadError } from "../../../ipc/bindings.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { seemsToBe } from "./fileTypes.ts";

export const board: ErrorMessages<BoardError> = {
  noTiles: "타일이 하나도 없어요",
  tooManyTiles: ({ count, limit }) => `타일이 ${count}개인데, ${limit}개까지만 돼요`,
  tooManyLayers: ({ count, limit }) => `${count}층인데, ${limit}층까지만 돼요`,
  tooManyKinds: ({ count, limit }) => `그림이 ${count}종인데, ${limit}종까지만 돼요`,
  badTray: ({ slots, least, most }) => `트레이가 ${slots}칸인데, ${least}~${most}칸이어야 해요`,
  outOfBounds: ({ tile, limit }) => `${tile + 1}번 타일이 ±${limit} 범위를 벗어났어요`,
  overlap: ({ tile, other, layer }) => `${layer}층에서 ${other + 1}번과 ${tile + 1}번 타일이 겹쳐요`,
  faceCount: ({ faces, places }) => `타일은 ${places}개인데 그림은 ${faces}개예요`,
  undealt: ({ tile }) => `${tile + 1}번 타일에 그림이 없어요`,
  notInThrees: ({ kind, count }) => `${kind}번 그림 타일이 ${count}개라 3의 배수가 아니에요`,
  severalTwists: ({ tile }) => `${tile + 1}번 타일에 기믹이 둘 이상 있어요`,
  iceTooThick: ({ tile, limit }) => `${tile + 1}번 타일의 얼음 두께가 ${limit}세트를 넘어요`,
  badRope: ({ tile, count }) =>
    `${tile + 1}번 타일의 밧줄은 타일 2개를 묶어야 하는데 ${count}개에 걸려 있어요`,
  badKeys: ({ kind, count }) => `${kind}번 그림은 열쇠라서 타일이 3개여야 하는데 ${count}개예요`,
  badSolution: ({ pick }) => `풀이가 ${pick}수째에서 막혀요`,
};

export const code: ErrorMessages<CodeError> = {
  tooLarge: "텍스트가 너무 길어 공유 코드를 찾을 수 없어요.",
  notFound: "텍스트에 공유 코드가 없어요.",
  cutShort: "코드가 잘렸어요. 끝까지 복사해서 다시 해 보세요.",
  damaged: "코드가 손상되었거나 일부가 빠졌어요. 다시 복사해 주세요.",
  newerVersion: "이 코드를 열려면 차곡양을 업데이트해야 해요.",
  badBoard: ({ error }) => `이 코드의 보드는 플레이할 수 없어요. ${messageFor(board, error)}.`,
};

export const deal: ErrorMessages<DealError> = {
  tilesNotInThrees: ({ count }) => `타일이 ${count}개라 3의 배수가 아니에요`,
  badKindCount: ({ count, limit }) => `그림이 ${count}종으로 지정됐는데, 1~${limit}종이어야 해요`,
  poolMismatch: ({ triples, places }) => `빈 타일은 ${places}개인데 ${triples}세트가 지정돼 있어요`,
  unfinishedKind: ({ kind, count }) => `${kind}번 그림 타일이 ${count}개인데, 세트를 채울 빈 타일이 없어요`,
  noWinFound: "정해진 그림과 기믹으로는 깰 방법을 찾지 못했어요",
};

/** Each ends in a vowel, as `badValue` needs. */
const expected: Record<Expected, string> = {
  wholeNumber: "정수",
  count: "0 이상의 정수",
  halfSteps: "0.5 단위의 수",
  trueOrFalse: "true 또는 false",
  list: "리스트",
  object: "객체",
};

const at = ({ line, column }: { line: number; column?: number }) =>
  column === undefined ? `${line}행:` : `${line}행 ${column}열:`;

export const read: ErrorMessages<ReadError> = {
  tooLarge: ({ limit }) => `너무 커요. 맵은 ${limit >> 20} MiB보다 작아야 해요.`,
  empty: "내용이 비어 있어요.",
  unknownFormat: ({ seems }) =>
    `${seemsToBe(seems)} 같아요. 공방에서는 양러거양 맵, 마작 레이아웃, 차곡양 레벨, 공유 코드를 열 수 있어요.`,
  tooDeep: (error) => `${at(error)} 중첩이 ${error.limit}단계를 넘어요.`,
  cutShort: ({ line }) => `맵이 ${line}행에서 끊겼어요. 전체를 다시 복사하거나 내려받으세요.`,
  badJson: (error) => `${at(error)} JSON 형식이 잘못됐어요.`,
  badXml: (error) => `${at(error)} XML 형식이 잘못됐어요.`,
  missingField: (error) => `${at(error)} ‘${error.field}’ 항목이 없어요.`,
  repeatedField: (error) => `${at(error)} ‘${error.field}’ 항목이 두 번 나와요.`,
  badValue: (error) => `${at(error)} ‘${error.field}’ 값은 ${expected[error.expected]}여야 해요.`,
  layerConflict: ({ x, y, layer, listed }) =>
    `${layer}층 (${x}, ${y})의 타일이 ${listed}층 목록에 들어 있어요.`,
  emptyRange: (error) => `${at(error)} 타일 줄의 끝이 시작보다 앞에 있어요.`,
  unknownVersion: ({ version }) => `‘${version}’ 버전의 KMahjongg 레이아웃은 읽을 수 없어요.`,
  gridTooLarge: (error) => `${at(error)} 격자가 ${error.cells}칸인데, ${error.limit}칸까지만 돼요.`,
  badRow: (error) => `${at(error)} 이 줄은 ${error.cells}칸인데 격자 너비는 ${error.width}칸이에요.`,
  badCell: (error) => `${at(error)} 레이아웃에 쓸 수 없는 문자예요.`,
  extraRows: (error) => `${at(error)} 격자는 ${error.rows}줄인데 줄이 더 있어요.`,
  badKyodaiCell: (error) => `${at(error)} Kyodai 레이아웃의 칸은 0 또는 1이어야 해요.`,
  wrongCellCount: ({ cells, expected }) =>
    `레이아웃이 너무 ${cells < expected ? "짧아요" : "길어요"}. Kyodai 격자는 ${expected}칸인데 ${cells}칸이 들어 있어요.`,
  severalBoards: ({ names }) => `맵이 ${names.length}개 들어 있어요. 하나를 고르세요.`,
  noSuchBoard: ({ name }) => `‘${name}’ 맵은 들어 있지 않아요.`,
  tooManyBoards: ({ limit }) => `맵이 너무 많아요. ${limit}개까지만 돼요.`,
  badCode: ({ error }) => messageFor(code, error),
  badBoard: ({ error }) => `이 보드는 플레이할 수 없어요. ${messageFor(board, error)}.`,
};
