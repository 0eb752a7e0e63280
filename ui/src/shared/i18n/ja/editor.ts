import type { EditorError, LibraryError } from "../../../ipc/bindings.ts";
import type { editor as english } from "../en/editor.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { board } from "./boards.ts";

const tiles = (n: number) => `${n}枚`;
const threes = (spare: number) => `牌は3枚ずつ消えます。${3 - spare}枚足すか、${spare}枚減らしてください。`;
const side = (n: number, less: string, more: string) =>
  n === 0 ? "中央" : `${n < 0 ? less : more}に${Math.abs(n)}`;

export const editorErrors: ErrorMessages<Exclude<EditorError, LibraryError>> = {
  inTheWay: ({ layer }) => `${layer}段目のほかの牌とぶつかります。`,
  boardFull: ({ limit }) => `置ける牌は${limit}枚までです。`,
  noSuchLayer: ({ limit }) => `積めるのは${limit}段までです。`,
  offTheBoard: "これより外には置けません。",
  noKeys: "錠前には、カギにする無地の牌3枚か、ちょうど3枚ある絵柄が必要です。",
  nothingSelected: "先に牌を選んでください。",
  nothingDrawn: "先に牌を置いてください。",
  spareTiles: ({ spare }) => threes(spare),
  invalidSketch: ({ cause }) => `この盤面は遊べません。${messageFor(board, cause)}。`,
  kindsOutOfRange: ({ limit }) => `絵柄は1～${limit}種類にしてください。`,
  levelAtStake: ({ name }) => `保存すると「${name}」が上書きされます。`,
  scoresAtStake: "保存すると、このステージのハイスコアが消えます。",
};

export const editor: typeof english = {
  title: "エディター",
  draw: "盤面を作る",
  drawNote: "自分のステージ",
  carryOn: "続きを作る",
  edit: "編集",
  menu: "メニュー",
  board: "編集中の盤面。矢印キーでカーソルを動かし、Enterでツールを使います。?でキー一覧を表示します。",
  tiles,
  brushes: { draw: "置く", erase: "消す", move: "移動", stack: "山札", twist: "しかけ" },
  tips: {
    draw: "タップで1枚、なぞると続けて置けます",
    erase: "この段の牌をタップするか、なぞります",
    move: "牌をドラッグ。タップで微調整できます",
    stack: "この段から上へ、裏向きの山札を積みます",
  },
  mirror: "対称",
  mirrors: { off: "対称オフ", leftRight: "左右対称", topBottom: "上下対称", both: "上下左右対称" },
  preview: "確認",
  undo: "戻す",
  redo: "進む",
  test: "試す",
  save: "保存",
  saveAsNew: "新規として保存",
  saved: "マイステージに保存しました。",
  savedAsDraft: "下書きとしてマイステージに保存しました。牌が3枚ずつそろうと遊べます。",
  clear: "盤面を空にする",
  draftIsKept: "下書きは変更のたびに保存され、アプリを閉じても残ります。",
  directions: { left: "左", up: "上", down: "下", right: "右" },
  nudge: (way) => `${way}へずらす`,
  fit: "全体を表示",
  stacks: {
    runs: (way) => `山札の向き：${way}`,
    length: "山札の枚数",
    less: "山札を減らす",
    more: "山札を増やす",
  },
  layers: {
    title: "段",
    numbered: (layer) => `${layer}段目`,
    less: "下の段",
    more: "上の段",
    copyLayer: "段を複製",
    insertLayer: "段を挿入",
    removeLayer: "段を削除",
  },
  details: {
    title: "ステージ設定",
    naming: "名前をつける",
    name: "名前",
    kinds: "絵柄の種類",
    less: "種類を減らす",
    more: "種類を増やす",
    fitting: "種類数はおまかせ",
    pool: "このマップには絵柄の指定があります。牌の枚数を変えないかぎり、そのまま使われます。",
    freeFaces: (n) => `固定の絵柄${n}枚を毎回変える`,
  },
  standing: {
    empty: { tag: "牌なし", full: "牌を置いてみましょう。作りながら難易度を確認できます。" },
    spare: (spare) => ({ tag: spare === 1 ? "1枚多い" : "あと1枚", full: threes(spare) }),
    measuring: { tag: "判定中…", full: "難易度を調べています…" },
    noWin: { tag: "解けず", full: "固定の絵柄としかけでは、クリアする手順が見つかりませんでした。" },
    needsLuck: "運が必要",
    measured: (band, needs, missed) =>
      `試しに配ると「${band}」でした。${needs}` +
      (missed ? `「${missed}」にするには、絵柄の種類や段数を変えてみてください。` : ""),
  },
  start: { title: "新しい盤面", blank: "白紙から作る", builtIn: "収録の盤面から作る", shapes: "かたち" },
  ask: {
    replace: {
      title: "置き換えますか？",
      detail: (name) => `「${name}」には、マイステージに保存していない変更があります。`,
      yes: "置き換え",
    },
    clear: {
      title: "盤面を空にしますか？",
      detail: "すべての段が空になります。「戻す」で元に戻せます。",
      yes: "消去",
    },
    level: {
      title: "新しいステージですか？",
      detail: (name) => `「${name}」をもとにした盤面です。上書きすると元の盤面は消えます。`,
      detailWithScores: (name) =>
        `「${name}」をもとにした盤面です。上書きすると元の盤面もハイスコアも消えます。`,
      yes: "上書き",
    },
    scores: {
      title: "記録を消しますか？",
      detail:
        "変更前のステージのハイスコアです。両方残すには、メニューの「新規として保存」を選んでください。",
      yes: "消して保存",
    },
  },
  recovery: {
    loadedBackup: "下書きが壊れていたため、バックアップを読み込みました。",
    salvaged: "下書きが壊れていました。読み取れた部分はすべて復元しました。",
    startedAfresh: "下書きとバックアップが壊れていました。ファイルはデータフォルダーに残してあります。",
  },
  keys: {
    arrows: "カーソルを動かす／選んだ牌をずらす",
    enter: "ツールを使う／選んだ牌を置く",
    shift: "矢印と同時押しでドラッグ",
    erase: "カーソル位置の牌を消す",
    layers: "下の段、上の段",
    zoom: "縮小、拡大、全体を表示",
    mouse: "右クリックで消せます。ホイールやピンチで拡大・縮小、中ボタンや2本指でスクロールします。",
  },
  said: {
    changed: (by, all) => `${Math.abs(by)}枚${by > 0 ? "置きました" : "消しました"}。合計${all}枚。`,
    done: "完了",
    selected: "選択しました。矢印キーでずらせます。",
    nothing: "変更なし",
    layer: (layer, count) => `${layer}段目、${count}枚`,
    cursor: (x, y, here, below) =>
      `${side(x, "左", "右")}、${side(y, "上", "下")}：${here ? "牌あり" : "空き"}` +
      (below > 0 ? `、下に${below}枚` : ""),
  },
};
