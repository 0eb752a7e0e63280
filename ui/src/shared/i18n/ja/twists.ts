import type * as english from "../en/twists.ts";

export const twistLessons: typeof english.twistLessons = {
  ice: "氷の数字は、とけるまでに消す組数です。",
  vine: "ツタは、同じ段のとなりの牌を取るとほどけます。",
  rope: "ロープの2枚は、両方の上が空くと一緒に取れます。2枠空けて！",
  lock: "カギつきの3枚を消すと、同じ色の錠前が開きます。",
  smallTray: "トレイは6枠から。ためすぎに注意しましょう。",
};

export const twistErrors: typeof english.twistErrors = {
  tileFrozen: ({ triples }) => `凍っています。あと${triples}組消せば、とけます。`,
  tileTangled: "ツタがからんでいます。先に同じ段のとなりの牌を取りましょう。",
  tileLocked: "錠前つきです。先にカギつきの3枚を消しましょう。",
  ropeCaught: "ロープの先の牌が、まだ下敷きです。",
  ropeUnfinished: "先に、ロープでつながったもう1枚を取ります。",
};

export const twists: typeof english.twists = {
  title: "しかけ",
  names: { ice: "氷", vine: "ツタ", rope: "ロープ", lock: "錠前", smallTray: "6枠トレイ" },
  help: {
    ice: "凍った牌は、氷の数字の組数を消すまで取れません。",
    vine: "ツタのからんだ牌は、同じ段で辺が接している牌を1枚取るまで取れません。",
    rope: "ロープでつながった2枚は、両方の上が空くと取れます。タップした牌が先にトレイに入り、もう1枚が続きます。",
    lock: "錠前つきの牌は、同じ色のカギがついた3枚を消すまで取れません。まぜてもカギは動きません。",
    smallTray: "トレイが7枠ではなく6枠になります。",
  },
  clauses: (...parts) => parts.filter(Boolean).join("。"),
  key: "カギつき",
  holds: {
    ice: (left) => `氷：あと${left}組でとけます`,
    vine: (faces) =>
      faces.length > 0 ? `ツタ：先に${faces.join("か")}を取ります` : "ツタ：もうほどけません",
    rope: (faces) => `${faces.join("、")}とロープでつながっています`,
    lock: (face) => `錠前：「${face}」を3枚消すと開きます`,
  },
  released: (n) => `${n}枚のしかけが外れました。`,
  stuck: "取れる牌がありません。",
  stuckTitle: "取れる牌がありません",
  ropedHint: (face) => `「${face}」がそろいます。ロープでほかの牌もついてきます。`,
  several: (names) => `しかけ：${names.join("、")}。印のある牌を長押しするとルールが出ます。`,
  noRoom: (names) => `この盤面に入らなかったしかけ：${names.join("、")}。`,
  editor: {
    chosen: (name) => `しかけ：${name}`,
    triples: "氷がとけるまでの組数",
    less: "氷を薄く",
    more: "氷を厚く",
    tips: {
      ice: "この段の牌をタップで凍結、もう一度で解除",
      vine: "この段でほかの牌と接している牌をタップ",
      rope: "つなぐ2枚をタップ。別の段でもかまいません",
      lock: "タップで錠前をつけます。カギは自動で配られます",
    },
    tray: { label: "トレイの枠数", less: "枠を減らす", more: "枠を増やす" },
  },
};
