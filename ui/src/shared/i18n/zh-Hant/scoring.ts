import type { scoring as english } from "../en/scoring.ts";

export const scoring: typeof english = {
  combo: (length) => `連消 ×${length}`,
  comboSaid: (length, points) => `${length} 連消，得 ${points} 分。`,
  comboBonus: (points, longest) => `連消獎勵 +${points} 分，最長 ×${longest}`,
  longestCombo: "最長連消",
  comboHelp: {
    title: "連消",
    body: "每次消除後卡槽都正好清空，就是連消：每組比上一組多 25 分，最多 300 分。經典關卡沒有連消。",
  },
  attempts: "嘗試次數",
  attempt: (number) => `第 ${number} 次嘗試過關`,
  firstTry: "一次過關",
  fullestTray: "卡槽最滿",
  inReach: "過關可得",
  share: {
    heading: "疊疊羊每日挑戰",
    result: (score, time) => `${score} 分，時間 ${time}`,
    copy: "複製戰績",
    save: "儲存圖片",
    saved: "圖片已儲存。",
  },
};
