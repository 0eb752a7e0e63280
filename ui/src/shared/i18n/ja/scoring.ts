import type { scoring as english } from "../en/scoring.ts";

export const scoring: typeof english = {
  combo: (length) => `コンボ ×${length}`,
  comboSaid: (length, points) => `${length}コンボ、${points}点。`,
  comboBonus: (points, longest) => `コンボで+${points}点（最大×${longest}）`,
  longestCombo: "最大コンボ",
  comboHelp: {
    title: "コンボ",
    body: "1組消すたびにトレイが空になると、コンボが続きます。得点は25点ずつ上がり、最大300点です。定番にはコンボがありません。",
  },
  attempts: "挑戦数",
  attempt: (number) => `${number}回目でクリア`,
  firstTry: "一発クリア！",
  fullestTray: "トレイ最多",
  inReach: "クリア時の星",
  share: {
    heading: "かさね羊 日替わり",
    result: (score, time) => `${score}点・タイム ${time}`,
    copy: "結果コピー",
    save: "画像を保存",
    saved: "画像を保存しました。",
  },
};
