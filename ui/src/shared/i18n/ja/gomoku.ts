import type { GomokuError, GomokuMoveError, RecordError, RecordNote } from "../../../ipc/bindings.ts";
import type { gomoku as english } from "../en/gomoku.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { seemsToBe } from "./fileTypes.ts";
import { review } from "./gomokuAnalysis.ts";
import { myGames } from "./gomokuGames.ts";
import { ladder, sheepOpponents } from "./gomokuOpponents.ts";

const colors = { black: "黒", white: "白" };
const fouls = { overline: "長連", doubleFour: "四四", doubleThree: "三三" };

const rules = {
  freestyle: { name: "自由", about: "5つ以上並べれば勝ちです。" },
  standard: { name: "標準", about: "ちょうど5つ並べれば勝ちです。6つ以上（長連）は勝ちになりません。" },
  renju: {
    name: "連珠",
    about: "黒はちょうど5つで勝ち。三三・四四・長連（6つ以上）は黒の禁手で、その点には×がつきます。",
  },
  caro: {
    name: "カロ",
    about: "ちょうど5つ並べれば勝ちです。ただし、両端に相手の石があると勝ちになりません。",
  },
  "freestyle-caro": { name: "自由カロ", about: "カロと同じですが、6つ以上でも勝ちです。" },
};

const moveErrors: ErrorMessages<GomokuMoveError> = {
  offBoard: ({ point }) => `${point}は盤の外です。`,
  occupied: ({ point }) => `${point}には石があります。`,
  forbidden: ({ point, foul }) => `${point}は${fouls[foul]}で、黒の禁手です。`,
  gameOver: "対局は終了しています。",
};

const recordErrors: ErrorMessages<RecordError> = {
  empty: "この棋譜には対局がありません。",
  tooLarge: ({ limitMib }) => `大きすぎます。開けるのは${limitMib} MiB未満の棋譜です。`,
  tooManyGames: ({ limit }) => `棋譜の対局数が${limit}局を超えています。`,
  unrecognised: ({ seems }) =>
    `これは${seemsToBe(seems)}のようです。開ける棋譜は、SGF、.psq、.rec、RenLibの.lib、.pos、手順のテキストです。`,
  tooManyStones: ({ limit }) => `配置した石と変化の手が、合わせて${limit}を超えています。`,
  tooLong: ({ limit }) => `${limit}手を超える対局があります。`,
  badOffsets: ({ line, text }) =>
    `${line}行目：「${text}」は、0,0, 1,-1のような小さな整数の組ではありません。`,
  badSetup: ({ line, text }) => `${line}行目：配置した石「${text}」が盤上にありません。`,
  illegalBinaryMove: ({ number, reason }) => `${number}手目：${messageFor(moveErrors, reason)}`,
  damagedLibrary: ({ offset }) => `このRenLibファイルは、${offset}バイト目で切れているか壊れています。`,
  tooDeep: ({ line, limit }) => `${line}行目：変化の入れ子が${limit}階層に達しています。`,
  syntax: ({ line, text }) => `${line}行目：「${text}」を読み取れません。`,
  unclosed: ({ line }) => `${line}行目：かっこが閉じていません。`,
  otherGame: ({ line, text }) => `${line}行目：GM[${text}]は別のゲームの棋譜です。`,
  badSize: ({ line, text }) => `${line}行目：サイズ「${text}」の盤は使えません。`,
  badMove: ({ line, number, text }) => `${line}行目、${number}手目：「${text}」は盤上の点ではありません。`,
  outOfTurn: ({ line, number, expected }) => `${line}行目、${number}手目：ここは${colors[expected]}番です。`,
  illegalMove: ({ line, number, reason }) => `${line}行目、${number}手目：${messageFor(moveErrors, reason)}`,
};

const recordNotes: ErrorMessages<RecordNote> = {
  skippedGame: ({ game, cause }) => `第${game}局は読み飛ばしました。${messageFor(recordErrors, cause)}`,
  cutVariation: ({ game, cause }) =>
    `第${game}局の変化を途中で打ち切りました。${messageFor(recordErrors, cause)}`,
  skippedLine: ({ line, text }) => `${line}行目「${text}」は、着手がないため読み飛ばしました。`,
  assumedOffsets: "数字は、隅からの座標ではなく天元からの位置として読みました。",
  unknownRule: ({ name, rule }) =>
    `「${name}」は不明なルールのため、「${rules[rule].name}」として扱いました。`,
  unknownResult: ({ game, text }) => `第${game}局：結果「${text}」を読み取れません。`,
  wrongResult: ({ game, text }) => `第${game}局：結果「${text}」が手順と合わないため、手順を優先しました。`,
  assumedSize: ({ size }) => `サイズの指定がなく15路盤に収まらないため、${size}路盤にしました。`,
  separateGames: ({ cause }) =>
    `1局につながらないため、別々の対局として読みました。${messageFor(recordErrors, cause)}`,
  more: ({ count }) => `ほか${count}件。`,
};

export const gomokuErrors: ErrorMessages<GomokuError | GomokuMoveError> = {
  ...moveErrors,
  outOfTurn: "相手の番です。",
  noMoveToUndo: "戻せる手がありません。",
  noMoveToRedo: "進める手がありません。",
  notKept: "この対局はマイ棋譜にありません。",
  boardFull: "棋譜に記録できる上限に達しました。",
  movesDoNotFit: ({ reason }) => `盤上の手順がその設定に合いません。${messageFor(moveErrors, reason)}`,
  chooseFirst: "打つ前に黒か白を選んでください。",
  noSuchChoice: "今は選べません。",
  notForPsq: ".psqには、配置した石やパスを記録できません。SGFで保存してください。",
  badRecord: ({ cause }) => messageFor(recordErrors, cause),
};

export const gomoku: typeof english = {
  title: "五目並べ",
  note: "対局と問題",
  you: "あなた",
  twoPlayers: "2人で対局",
  versus: (name) => `${name}と対局`,
  moves: (n) => `${n}手`,
  moveNumbers: "手順番号",
  colors,
  fouls,
  stones: { black: "黒石", white: "白石" },
  order: { black: "先手", white: "後手" },
  rules,
  ladder,
  myGames,
  opponents: {
    ...sheepOpponents,
    random: {
      name: "ピヨ",
      level: "生まれたて",
      about: "空いた点を気ままにつつくヒヨコ。ルールはまだ知りません。",
      warning: "ピヨより先に5つ並べましょう。あわてずに！",
      winning: "ピヨ？　ぼく、何かした？",
      losing: "ピヨ！　きれいな列！",
    },
    beginner: {
      name: "トリュフ",
      level: "初級",
      about: "自分の列に夢中な子ブタ。相手の列はよく見落とします。",
      warning: "ここだけの話、トリュフは斜めをあまり見ません。",
      winning: "ブヒッ！　おやつにしようっと。",
      losing: "あれ。お昼のこと考えてた。",
    },
    casual: {
      name: "よつば",
      level: "愛好家",
      about: "三はたいてい見抜き、両狙いが大好き。でも先は読みません。",
      warning: "よつばは目ざといですよ。2か所を同時に狙いましょう。",
      winning: "おそい、おそい！　お先にぴょん！",
      losing: "両方いっぺんに？　ずるーい！",
    },
    club: {
      name: "ハチ",
      level: "道場通い",
      about: "群れを守るように盤を守る牧羊犬。1、2手先を読みます。",
      warning: "見える狙いは止められます。わなを張りましょう。",
      winning: "5匹そろって、柵の中だワン。",
      losing: "すり抜けられたワン。おみごと！",
    },
    expert: {
      name: "こはく",
      level: "上級",
      about: "追い詰めを読み切るキツネ。静かな手ほど危険です。",
      warning: "ご用心。こはくはいつも何かたくらんでいます。",
      winning: "逃げ道は開けておいたのにねえ。",
      losing: "キツネを化かすなんて。覚えておくわ。",
    },
    master: {
      name: "銀じい",
      level: "名人",
      about: "読みが深く、すきを見逃さない老オオカミ。このゲーム最強の相手です。",
      warning: "オオカミです。ここから応援していますね。",
      winning: "毛が生えそろったら、また来るがよい。",
      losing: "ようやく好敵手に出会えたわい。",
    },
  },
  lobby: {
    opponent: "対局相手",
    beaten: "勝利済み",
    twoPlayersAbout: "この端末で交互に打ちます。",
    color: "あなたの石",
    colors: { black: "黒（先手）", white: "白（後手）" },
    rule: "ルール",
  },
  board: {
    name: "五目並べの盤",
    empty: "空点",
    forbidden: "禁手",
    played: (color, point) => `${color}、${point}。`,
    tapAgain: (point) => `もう一度タップで${point}に打ちます。`,
  },
  tools: { undo: "待った", redo: "進む", hint: "ヒント", resign: "投了", rematch: "再戦" },
  keys: { move: "盤上を移動", place: "石を打つ" },
  game: {
    menu: "対局メニュー",
    backToBoard: "盤に戻る",
    newGame: "新規対局",
    toMove: "手番",
    thinking: "考え中…",
    winner: "勝ち",
    yourTurn: "あなたの番です。",
    turnOf: (color) => `${color}番です。`,
    isThinking: (name) => `${name}が考えています…`,
    pondering: "ええと…",
    advice: (point) => `おすすめは${point}です。`,
    undone: "手を戻しました。",
  },
  outcomes: {
    five: (winner) => `${winner}が五連を作りました。`,
    resignation: (loser) => `${loser}が投了しました。`,
    foul: (foul) => `${foul}の禁手で、黒の負けです。`,
    draw: "打てる場所がなくなりました。",
    timeout: (loser) => `${loser}の時間切れ負けです。`,
    forfeit: (loser) => `${loser}の失格負けです。`,
    awarded: (winner) => `棋譜では${winner}の勝ちです。`,
    agreedDraw: "棋譜では引き分けです。",
    unfinished: "打ちかけ",
  },
  result: {
    won: "勝ちました！",
    wins: (name) => `${name}の勝ち`,
    draw: "引き分け",
    five: (moves) => `${moves}手で決着しました。`,
    youResigned: (moves) => `${moves}手までで投了しました。`,
    unaided: "ヒントも待ったもなし！",
    aided: "次はヒント・待った・振り返りなしで挑戦！",
    unranked: "途中の局面から始めた対局は、統計に入りません。",
    challenge: (name) => `${name}に挑戦`,
    swap: "先後交代",
    seeBoard: "盤面",
  },
  ask: {
    resign: {
      title: "投了しますか？",
      detail: "この対局は負けで終わります。",
      side: (color) => `${color}の負けになります。`,
      yes: "投了",
    },
  },
  review,
  puzzles: {
    numbered: (number) => `第${number}問`,
    winIn: (moves) => `${moves}手で勝ち`,
    task: (color, moves) => `${color}番です。${moves}手で五連を作りましょう。`,
    defends: "受け",
    onTrack: (moves) => (moves === 1 ? "いいですね。あとは五連！" : `いいですね。あと${moves}手です。`),
    isSolved: "正解済み",
  },
  library: {
    title: "棋譜",
    note: "棋譜を開く",
    about: "棋譜を開いて振り返れます。手順のテキスト、SGF、.psq、.rec、.pos、RenLibの.libに対応しています。",
    record: "棋譜",
    prompt: "h8 i9 h9 …",
    lastGame: "前回の対局",
    games: (n) => `${n}局`,
    lines: (n) => `変化${n}通り`,
    describeNote: (note) => messageFor(recordNotes, note),
    previous: "前のページ",
    next: "次のページ",
    saveAs: { sgf: "SGF保存", psq: ".psq保存" },
    saved: "保存しました",
    copyMoves: "手順コピー",
  },
  statistics: {
    unaided: "自力で勝利",
    tally: (won, drawn, lost) => `${won}勝 ${lost}敗 ${drawn}分`,
  },
  help: {
    goal: "黒と白が交互に石を打ちます。縦・横・斜めのどれかに、先に5つ並べたほうが勝ちです。",
    placing: {
      name: "石の打ち方",
      about:
        "タッチ画面では、1回目のタップで狙いをつけ、もう一度タップして打ちます。キーボードでは矢印キーとEnterを使います。?でキー一覧を表示します。",
    },
  },
};
