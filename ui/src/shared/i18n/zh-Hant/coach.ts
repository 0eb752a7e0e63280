import type { Dictionary } from "../en/index.ts";

export const loss: Dictionary["loss"] = {
  looking: "正在回看……",
  more: "更多選擇",
  seeBoard: "查看盤面",
  badLuck: "這次是運氣不好，可以免費退回。",
  stepBack: "免費退回",
  steppedBack: "已退回運氣變差之前。照數字拿，還能贏。",
  toolSaves: (tool) => `用「${tool}」還有機會贏。`,
  mistake: (move) => `第 ${move} 步本來看得到更好的走法。`,
  toGo: (tiles) => `還差 ${tiles} 張。`,
  whereLost: "我輸在哪一步？",
};

export const review: Dictionary["review"] = {
  title: "覆盤",
  searching: "正在回看這一局……",
  step: (step, of) => `已走 ${step} / ${of} 步`,
  timeline: "時間軸",
  previous: "上一步",
  next: "下一步",
  play: "自動播放",
  wonGame: "回看這一局。曲線是從各步起謹慎玩下去的勝率。",
  neverWinnable: "這副牌從頭到尾都沒找到解。",
  before: (move) => `轉折在第 ${move} 步。曲線是從各步起謹慎玩下去的勝率。`,
  after: (move) => `轉折早在第 ${move} 步。曲線是從各步起謹慎玩下去的勝率。`,
  mistake: {
    lostAtOnce: "失誤：明明看得到能消的一組，下一步卻直接輸了。",
    noTriple: "失誤：走完下一步，看得到的牌就一組也消不掉了。",
    deadEnd: (triples, better) =>
      `失誤：下一步之後，只消 ${triples} 組就走進了死路，而另一條路能消 ${better} 組。`,
    crowded: (left, better) =>
      `失誤：走完下一步，卡槽裡至少要剩 ${left} 張；換個走法${better > 0 ? `只剩 ${better} 張` : "能清空"}。`,
  },
  badLuck: {
    guess: "運氣不好：看得到的牌一組也消不掉，下一步只能猜。",
    fairMove: "運氣不好：下一步看起來不比別的差，是看不見的牌決定了輸贏。",
    shuffle: "運氣不好：洗完牌，局面比現在更難了。",
  },
  show: { mistake: "更好的走法", badLuck: "看解法" },
  betterPlan: (triples, leaves) =>
    `這個走法用到的牌當時都看得到，一共消 ${triples} 組，卡槽${leaves > 0 ? `只剩 ${leaves} 張` : "正好清空"}。`,
  winningLine: "從這裡開始，這樣走就能贏。",
  myGame: "我的走法",
  takeOverAt: (move) => `重走第 ${move} 步`,
  takeOver: "從這步重來",
};
