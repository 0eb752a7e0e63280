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
  noGame: "沒有進行中的牌局。",
  staleGame: "那一局已經結束了。",
  cancelled: "已取消。",
  unknownLevel: ({ id }) => `找不到關卡「${id}」。`,
  futureDate: "這一天的挑戰還沒開放。",
  noWinnableShuffle: "這局洗牌也救不了，道具先幫你留著。",
  notOver: "牌局結束後才能覆盤。",
  noWinningLine: "找不到解法。",
  notBadLuck: "只有在公平的牌局裡運氣不好，才能免費退回。",
  warningOff: "死局提醒沒有開啟。",
  cannotDeal: ({ cause }) => `發牌失敗：${messageFor(deal, cause)}。`,
  badCode: ({ cause }) => messageFor(code, cause),
  sheepNotEarned: "這隻羊還沒來到你的羊圈。",
  cannotReadFile: "無法讀取這個檔案。",
  cannotWriteFile: "無法儲存到這個位置。",
  taskFailed: "出了點問題，請再試一次。",
  badCall: "出了點問題，請再試一次。",
  unknownTile: "沒有這張牌。",
  tileCovered: "這張牌被壓住了。",
  tileGone: "這張牌已經拿走了。",
  gameOver: "本局已經結束。",
  toolSpent: "這個道具本局用完啦。",
  nothingToUndo: "沒有可以復原的牌。",
  undoPastMoveOut: "「移出」之前拿的牌不能復原。",
  trayEmpty: "卡槽還是空的。",
  holdingRowNotEmpty: "先把暫存區的牌取回來。",
  alreadyExtended: "卡槽已經加到最大了。",
  nothingToShuffle: "洗了也一樣，不用洗啦。",
  badShuffle: "洗牌失敗，道具沒有扣除。",
};
