import type { review as english } from "../en/gomokuAnalysis.ts";

const PASS = "虛手";
/** A point is set off by a space, and a Chinese word is not. */
const subject = (played: string) => (played === PASS ? played : `${played} `);

export const review: typeof english = {
  title: "分析",
  note: "擺棋與拆棋",
  menu: "棋盤選單",
  step: (step, of) => `第 ${step} / ${of} 手`,
  blank: "可以替雙方落子，也可以擺一個局面。",
  analysing: "讓我看看……",
  seeking: "正在找輸棋的那一手……",
  best: (color, point, percent) => `${color}的最佳選點是 ${point}（${percent}%）。`,
  forced: (color, moves, point) => `${color}從 ${point} 下起，${moves} 步必勝。`,
  threat: (color, point) => `${color}威脅從 ${point} 起追勝。`,
  fall: (from, to) => `勝率從 ${from}% 降到 ${to}%`,
  blunders: {
    missedWin: (played, cause) => `${subject(played)}錯失勝機，${cause}。`,
    allowedWin: (played, cause) => `${subject(played)}是敗著，${cause}。`,
    lostGround: (played, cause) => `${subject(played)}是惡手，${cause}。`,
    foul: (played, cause) => `${played} 是${cause}禁手，黑方判負。`,
  },
  allButLoses: (played, cause) => `${subject(played)}幾乎輸定，${cause}。`,
  better: (point) => `下\u00a0${point} 更好。`,
  began: (point) => `原本從 ${point} 下起就能贏。`,
  chance: (percent) => `勝率 ${percent}%`,
  passed: (color) => `${color}虛手。`,
  aPass: PASS,

  moveList: "棋步",
  noStone: { start: "起始", pass: "虛手", edit: "擺子" },
  tryMove: (point) => `試下 ${point}`,
  variation: (move) => `變化：${move}`,
  mainLine: (move) => `主線：${move}`,

  engine: "引擎",
  searching: "正在計算……",
  nothingToSearch: "棋局到此已經結束。",
  depth: (color, depth) => `${color}的勝率，深度 ${depth}`,
  lineCount: "引擎選點數",
  forcedWins: "顯示必勝路線",

  blunder: "問題手",
  comment: "註解",
  edit: "編輯",
  done: "完成",
  undo: "復原上一次修改",
  promote: "設為主線",
  delete: "從這手刪除",
  clear: "清空棋盤",
  places: {
    scratch: "這個棋盤會隨時儲存，下次進入「分析」還在。",
    kept: "變化和註解會隨時存入「我的對局」。",
    record: "只要一修改，這份棋譜就會收藏到「我的對局」。",
  },

  setUp: "擺棋",
  erase: "拿走",
  label: "標記",
  toMove: (color) => `輪到${color}`,
  brushes: {
    black: "在任意位置擺上黑子。",
    white: "在任意位置擺上白子。",
    erase: "選擇要拿走的棋子。",
    label: "選一個點標上字母，再選一次即可去掉。",
  },
  tapAgain: (point) => `再點一次，修改 ${point}。`,

  playOn: "接著下",
  start: "從哪裡開始",
  yourStones: (toMove) => `你執哪一方（輪到${toMove}）`,
  beforeBlunder: "問題手之前",
  afterBlunder: "問題手之後",

  stepKeys: "前進或後退一手",
  cursorKeys: "進入棋盤，用方向鍵移動，按 Esc 離開",
  nextVariation: "這一手的下一個變化",
  tryBetter: "試下更好的一手",
};
