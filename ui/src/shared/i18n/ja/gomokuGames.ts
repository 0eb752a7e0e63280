import type { myGames as english } from "../en/gomokuGames.ts";
import { formatNumber } from "../format.ts";

const games = (n: number) => `${formatNumber(n)}局`;

export const myGames: typeof english = {
  title: "マイ棋譜",
  note: "対局の記録",
  none: "まだ棋譜がありません。終わった対局と、「棋譜」から保存したものがここに並びます。",
  missing: (n) => `${games(n)}を読み込めませんでした。データフォルダーからは何も削除していません。`,
  count: (matching, total) => (matching === total ? games(total) : `${games(total)}中${games(matching)}`),
  players: "対局者",
  anyPlayers: "全員",
  records: "取り込んだ棋譜",
  result: "コンピューター戦の結果",
  anyResult: "全結果",
  results: { won: "勝ち", lost: "負け", drawn: "引き分け" },
  endings: { resignation: "投了", timeout: "時間切れ", forfeit: "失格", foul: "禁手" },
  aided: "手助けあり",
  keptAt: (moment) => `保存 ${moment}`,
  anyRule: "全ルール",
  showAll: "全件表示",
  page: "ページ",
  annotated: "注釈あり",
  menuOf: (date) => `この対局を保存または削除：${date}`,
  thisGame: "この対局",
  delete: "削除",
  deleted: (n) => `${games(n)}を削除しました。`,
  undo: "戻す",
  restored: "棋譜を元に戻しました。",
  exportAll: "全件書き出し",
  exportThese: "該当分書き出し",
  exported: (n) => `${games(n)}を1つのSGFファイルに保存しました。`,
  keep: "マイ棋譜に保存",
  keepAll: (n) => `全${games(n)}を保存`,
  keeping: "保存中…",
  kept: (n) => (n === 1 ? "マイ棋譜に保存しました。" : `${games(n)}をマイ棋譜に保存しました。`),
};
