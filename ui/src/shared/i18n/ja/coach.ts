import type { Dictionary } from "../en/index.ts";

export const loss: Dictionary["loss"] = {
  looking: "振り返り中…",
  more: "その他",
  seeBoard: "盤面を見る",
  badLuck: "運が悪かっただけなので、アイテムなしで戻れます。",
  stepBack: "巻き戻す",
  steppedBack: "不運の直前に戻りました。番号の順に取れば、まだ勝てます。",
  toolSaves: (tool) => `「${tool}」を使えば、まだ勝てます。`,
  mistake: (move) => `${move}手目に、もっといい手順が見えていました。`,
  toGo: (tiles) => `あと${tiles}枚でした。`,
  whereLost: "敗因を見る",
};

export const review: Dictionary["review"] = {
  title: "振り返り",
  searching: "ゲームを振り返っています…",
  step: (step, of) => `${step} / ${of}手`,
  timeline: "タイムライン",
  previous: "前の手",
  next: "次の手",
  play: "自動再生",
  wonGame: "クリアまでの手順です。グラフは、各局面から慎重に進めたときの勝率です。",
  neverWinnable: "この配牌では、勝てる局面が見つかりませんでした。",
  before: (move) => `分かれ目は${move}手目です。グラフは慎重に進めたときの勝率です。`,
  after: (move) => `分かれ目は${move}手目でした。グラフは慎重に進めたときの勝率です。`,
  mistake: {
    lostAtOnce: "ミス：安全な1組が見えていたのに、次の手で負けが決まりました。",
    noTriple: "ミス：次の手で、見える牌では1組もそろわなくなりました。",
    deadEnd: (triples, better) =>
      `ミス：次の手だと${triples}組で行き止まりです。別の手順なら${better}組消せました。`,
    crowded: (left, better) =>
      `ミス：次の手だと、最善でもトレイに${left}枚残ります。別の手順なら${better > 0 ? `${better}枚で済みました` : "空にできました"}。`,
  },
  badLuck: {
    guess: "不運：見えている牌では1組もそろわず、次の手は勘が頼りでした。",
    fairMove: "不運：次の手は悪くない選択でした。隠れた牌が勝負を分けました。",
    shuffle: "不運：まぜた結果、これより難しい盤面になりました。",
  },
  show: { mistake: "いい手順", badLuck: "勝ち筋" },
  betterPlan: (triples, leaves) =>
    `見えていた牌だけの手順です。${triples}組消えて、トレイ${leaves > 0 ? `には${leaves}枚残ります` : "は空になります"}。`,
  winningLine: "ここからの勝ち筋の一例です。",
  myGame: "自分の手",
  takeOverAt: (move) => `${move}手目から`,
  takeOver: "ここから練習",
};
