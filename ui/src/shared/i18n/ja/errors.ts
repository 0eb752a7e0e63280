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
  noGame: "進行中のゲームはありません。",
  staleGame: "そのゲームはもう進行していません。",
  cancelled: "キャンセルしました。",
  unknownLevel: ({ id }) => `「${id}」というステージはありません。`,
  futureDate: "その日のチャレンジは、まだ遊べません。",
  noWinnableShuffle: "まぜても勝てそうにありません。「まぜる」は減っていません。",
  notOver: "振り返りは、ゲームが終わってからできます。",
  noWinningLine: "勝ち筋は見つかっていません。",
  notBadLuck: "巻き戻せるのは、公平な配牌で運が悪かったときだけです。",
  warningOff: "警告はオフになっています。",
  cannotDeal: ({ cause }) => `牌を配れませんでした。${messageFor(deal, cause)}。`,
  badCode: ({ cause }) => messageFor(code, cause),
  sheepNotEarned: "その羊は、まだ牧場にいません。",
  cannotReadFile: "ファイルを読み込めませんでした。",
  cannotWriteFile: "その場所には保存できませんでした。",
  taskFailed: "問題が起きました。もう一度お試しください。",
  badCall: "問題が起きました。もう一度お試しください。",
  unknownTile: "その牌はありません。",
  tileCovered: "その牌は下敷きになっています。",
  tileGone: "その牌はもう取ってあります。",
  gameOver: "ゲームは終了しています。",
  toolSpent: "そのアイテムは、このゲームでは使い切りました。",
  nothingToUndo: "戻せる手がありません。",
  undoPastMoveOut: "「どける」より前の手には戻せません。",
  trayEmpty: "トレイは空です。",
  holdingRowNotEmpty: "先に仮置き場の牌を取ってください。",
  alreadyExtended: "トレイはこれ以上広げられません。",
  nothingToShuffle: "まぜても何も変わりません。",
  badShuffle: "うまくいきませんでした。「まぜる」は減っていません。",
};
