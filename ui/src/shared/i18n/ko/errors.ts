import type { CommandError } from "../../../ipc/bindings.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { code, deal } from "./boards.ts";
import { editorErrors } from "./editor.ts";
import { gomokuErrors } from "./gomoku.ts";
import { transferErrors } from "./transfer.ts";
import { twistErrors } from "./twists.ts";
import { workshopErrors } from "./workshop.ts";

export const errors: ErrorMessages<CommandError> = {
  ...editorErrors,
  ...transferErrors,
  ...gomokuErrors,
  ...workshopErrors,
  ...twistErrors,
  noGame: "진행 중인 게임이 없어요.",
  staleGame: "더 이상 진행 중인 게임이 아니에요.",
  cancelled: "취소했어요.",
  unknownLevel: ({ id }) => `‘${id}’ 레벨을 찾을 수 없어요.`,
  futureDate: "그날의 도전은 아직 열리지 않았어요.",
  noWinnableShuffle: "섞어도 깰 수 없겠어요. ‘섞기’는 그대로 남아 있어요.",
  notOver: "복기는 게임이 끝난 뒤에 할 수 있어요.",
  noWinningLine: "찾아낸 풀이가 없어요.",
  notBadLuck: "공정한 판에서 운이 나빴을 때만 무료로 돌아갈 수 있어요.",
  warningOff: "알림이 꺼져 있어요.",
  cannotDeal: ({ cause }) => `판을 깔지 못했어요. ${messageFor(deal, cause)}.`,
  badCode: ({ cause }) => messageFor(code, cause),
  sheepNotEarned: "아직 양 우리에 오지 않은 양이에요.",
  cannotReadFile: "파일을 읽지 못했어요.",
  cannotWriteFile: "그 위치에 파일을 저장하지 못했어요.",
  taskFailed: "문제가 생겼어요. 다시 시도해 주세요.",
  badCall: "문제가 생겼어요. 다시 시도해 주세요.",
  unknownTile: "없는 타일이에요.",
  tileCovered: "덮여 있는 타일이에요.",
  tileGone: "이미 집은 타일이에요.",
  gameOver: "게임이 끝났어요.",
  toolSpent: "이번 게임에서 다 쓴 아이템이에요.",
  nothingToUndo: "무를 타일이 없어요.",
  undoPastMoveOut: "‘빼 두기’ 전에 집은 타일은 무를 수 없어요.",
  trayEmpty: "트레이가 비어 있어요.",
  holdingRowNotEmpty: "빼 둔 타일부터 집으세요.",
  alreadyExtended: "트레이를 더는 넓힐 수 없어요.",
  nothingToShuffle: "섞어도 달라지는 게 없어요.",
  badShuffle: "섞지 못했어요. ‘섞기’는 그대로 남아 있어요.",
};
