import type { GomokuError, GomokuMoveError, RecordError, RecordNote } from "../../../ipc/bindings.ts";
import type { gomoku as english } from "../en/gomoku.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { seemsToBe } from "./fileTypes.ts";
import { review } from "./gomokuAnalysis.ts";
import { myGames } from "./gomokuGames.ts";
import { ladder, sheepOpponents } from "./gomokuOpponents.ts";

const colors = { black: "黑方", white: "白方" };
const fouls = { overline: "長連", doubleFour: "四四", doubleThree: "三三" };

const rules = {
  freestyle: { name: "無禁手", about: "連成五子或五子以上即獲勝。" },
  standard: { name: "標準", about: "恰好連成五子才獲勝，長連不算。" },
  renju: { name: "有禁手", about: "連珠規則：黑棋須恰好五連，不能下三三、四四和長連。禁手點會標上叉號。" },
  caro: { name: "Caro", about: "越南規則：恰好連成五子才獲勝，兩端都被對方擋住則不算。" },
  "freestyle-caro": { name: "自由 Caro", about: "同 Caro 規則，但長連也獲勝。" },
};

const moveErrors: ErrorMessages<GomokuMoveError> = {
  offBoard: ({ point }) => `${point} 不在棋盤上。`,
  occupied: ({ point }) => `${point} 已經有棋子了。`,
  forbidden: ({ point, foul }) => `${point} 是${fouls[foul]}禁手，黑棋不能下。`,
  gameOver: "本局已經結束。",
};

const recordErrors: ErrorMessages<RecordError> = {
  empty: "棋譜裡沒有對局。",
  tooLarge: ({ limitMib }) => `棋譜太大，必須小於 ${limitMib} MiB。`,
  tooManyGames: ({ limit }) => `棋譜裡的對局超過 ${limit} 局。`,
  unrecognised: ({ seems }) =>
    `這似乎是${seemsToBe(seems)}，但棋譜必須是 SGF、PSQ、REC、RenLib、POS 檔案或座標串。`,
  tooManyStones: ({ limit }) => `棋譜裡擺放的棋子和變化中的棋步合計超過 ${limit} 個。`,
  tooLong: ({ limit }) => `有一局超過 ${limit} 手。`,
  badOffsets: ({ line, text }) => `第 ${line} 行：「${text}」應為成對的小整數，如 0,0, 1,-1。`,
  badSetup: ({ line, text }) => `第 ${line} 行：擺放的棋子「${text}」不在棋盤上。`,
  illegalBinaryMove: ({ number, reason }) => `第 ${number} 手：${messageFor(moveErrors, reason)}`,
  damagedLibrary: ({ offset }) => `這個 RenLib 棋譜在第 ${offset} 位元組處不完整或已損毀。`,
  tooDeep: ({ line, limit }) => `第 ${line} 行：變化分支深達 ${limit} 層。`,
  syntax: ({ line, text }) => `第 ${line} 行：無法辨識「${text}」。`,
  unclosed: ({ line }) => `第 ${line} 行：括號沒有成對。`,
  otherGame: ({ line, text }) => `第 ${line} 行：GM[${text}] 不是五子棋棋譜。`,
  badSize: ({ line, text }) => `第 ${line} 行：不支援「${text}」路棋盤。`,
  badMove: ({ line, number, text }) => `第 ${line} 行，第 ${number} 手：「${text}」不在棋盤上。`,
  outOfTurn: ({ line, number, expected }) => `第 ${line} 行，第 ${number} 手：應由${colors[expected]}落子。`,
  illegalMove: ({ line, number, reason }) =>
    `第 ${line} 行，第 ${number} 手：${messageFor(moveErrors, reason)}`,
};

const recordNotes: ErrorMessages<RecordNote> = {
  skippedGame: ({ game, cause }) => `已跳過第 ${game} 局。${messageFor(recordErrors, cause)}`,
  cutVariation: ({ game, cause }) => `第 ${game} 局有一個變化未能讀完。${messageFor(recordErrors, cause)}`,
  skippedLine: ({ line, text }) => `第 ${line} 行沒有棋步，已跳過：「${text}」。`,
  assumedOffsets: "這些數字已當作相對於天元的位移讀取，而不是從角落算起的座標。",
  unknownRule: ({ name, rule }) => `無法辨識規則「${name}」，已依「${rules[rule].name}」處理。`,
  unknownResult: ({ game, text }) => `第 ${game} 局：無法辨識結果「${text}」。`,
  wrongResult: ({ game, text }) => `第 ${game} 局：結果「${text}」與棋步不符，以棋步為準。`,
  assumedSize: ({ size }) => `棋譜未註明路數，且棋步超出 15 路，已依 ${size} 路處理。`,
  separateGames: ({ cause }) => `這幾行無法連成一局，已分成多局讀取。${messageFor(recordErrors, cause)}`,
  more: ({ count }) => `另有 ${count} 則說明。`,
};

export const gomokuErrors: ErrorMessages<GomokuError | GomokuMoveError> = {
  ...moveErrors,
  outOfTurn: "現在輪到對方落子。",
  noMoveToUndo: "沒有可以悔的棋。",
  noMoveToRedo: "沒有可以重做的棋步。",
  notKept: "「我的對局」裡沒有這一局。",
  boardFull: "棋盤上的內容已達到棋譜的上限。",
  movesDoNotFit: ({ reason }) => `現有的棋步不適用這項設定。${messageFor(moveErrors, reason)}`,
  chooseFirst: "請先選黑白，再落子。",
  noSuchChoice: "現在不能這樣選。",
  notForPsq: ".psq 無法記錄擺放的棋子和虛手，請存為 SGF。",
  badRecord: ({ cause }) => messageFor(recordErrors, cause),
};

export const gomoku: typeof english = {
  title: "五子棋",
  note: "對弈 · 殘局",
  you: "你",
  twoPlayers: "雙人對戰",
  versus: (name) => `對戰${name}`,
  moves: (n) => `${n} 手`,
  moveNumbers: "顯示手數",
  colors,
  fouls,
  stones: { black: "黑子", white: "白子" },
  order: { black: "先手", white: "後手" },
  rules,
  ladder,
  myGames,
  opponents: {
    ...sheepOpponents,
    random: {
      name: "啾啾",
      level: "剛出殼",
      about: "小雞啾啾還不懂規則，啄到哪裡就下哪裡。",
      warning: "先連成五子就贏啦，慢慢來！",
      winning: "啾？我贏了嗎？",
      losing: "啾！排得真整齊！",
    },
    beginner: {
      name: "嚕嚕",
      level: "入門",
      about: "小豬嚕嚕只顧埋頭連自己的，常常忘了擋你。",
      warning: "偷偷告訴你：嚕嚕不愛看斜線。",
      winning: "哼哼，今晚加菜！",
      losing: "哎呀，我只顧著想午餐。",
    },
    casual: {
      name: "跳跳",
      level: "業餘",
      about: "兔子跳跳眼明手快，活三多半瞞不過她，只是走一步看一步。",
      warning: "跳跳反應快，試試一子兩用。",
      winning: "嘿嘿，追不上我吧！",
      losing: "兩頭都擋不住，不玩啦！",
    },
    club: {
      name: "阿旺",
      level: "棋友",
      about: "牧羊犬阿旺守棋如守羊，能往後算一兩步。",
      warning: "阿旺防得緊，要設個陷阱才行。",
      winning: "汪！五隻羊全趕進羊圈啦。",
      losing: "一不注意就讓你溜了，好棋！",
    },
    expert: {
      name: "胡軍師",
      level: "高手",
      about: "狐狸軍師最擅長連續追勝，看似閒棋，暗藏殺機。",
      warning: "當心，胡軍師滿肚子鬼點子。",
      winning: "承讓，一切盡在算計之中。",
      losing: "失算失算，後生可畏。",
    },
    master: {
      name: "灰老大",
      level: "大師",
      about: "老狼算路深遠，從不手軟，是牧場裡最強的對手。",
      warning: "狼來了！我躲遠一點幫你加油。",
      winning: "小羊，回去再練幾年吧。",
      losing: "棋逢對手，痛快！",
    },
  },
  lobby: {
    opponent: "選擇對手",
    beaten: "已戰勝",
    twoPlayersAbout: "兩人用這部裝置輪流落子。",
    color: "先後手",
    colors: { black: "執黑先行", white: "執白後行" },
    rule: "規則",
  },
  board: {
    name: "五子棋棋盤",
    empty: "空位",
    forbidden: "禁手",
    played: (color, point) => `${color} ${point}。`,
    tapAgain: (point) => `再點一次，落在 ${point}。`,
  },
  tools: { undo: "悔棋", redo: "重做", hint: "提示", resign: "認輸", rematch: "再來一局" },
  keys: { move: "移動游標", place: "落子" },
  game: {
    menu: "對局選單",
    backToBoard: "回到棋盤",
    newGame: "新對局",
    toMove: "請落子",
    thinking: "思考中…",
    winner: "獲勝",
    yourTurn: "輪到你了。",
    turnOf: (color) => `輪到${color}落子。`,
    isThinking: (name) => `${name}正在思考……`,
    pondering: "讓我想想……",
    advice: (point) => `試試下在 ${point}。`,
    undone: "已悔棋。",
  },
  outcomes: {
    five: (winner) => `${winner}五子連珠。`,
    resignation: (loser) => `${loser}認輸。`,
    foul: (foul) => `黑方${foul}禁手，判負。`,
    draw: "已無處落子。",
    timeout: (loser) => `${loser}超時判負。`,
    forfeit: (loser) => `${loser}被判負。`,
    awarded: (winner) => `棋譜記為${winner}勝。`,
    agreedDraw: "棋譜記為和棋。",
    unfinished: "未下完",
  },
  result: {
    won: "你贏了！",
    wins: (name) => `${name}獲勝`,
    draw: "和棋",
    five: (moves) => `本局共 ${moves} 手。`,
    youResigned: (moves) => `下到第 ${moves} 手，你選擇了認輸。`,
    unaided: "沒用提示，也沒悔棋！",
    aided: "下次試試不用提示、不悔棋，也不中途覆盤。",
    unranked: "接著下的對局不計入戰績。",
    challenge: (name) => `挑戰${name}`,
    swap: "交換先後",
    seeBoard: "查看棋盤",
  },
  ask: {
    resign: {
      title: "確定認輸？",
      detail: "本局將判你負。",
      side: (color) => `本局將判${color}負。`,
      yes: "認輸",
    },
  },
  review,
  puzzles: {
    numbered: (number) => `第 ${number} 題`,
    winIn: (moves) => `${moves} 步勝`,
    task: (color, moves) => `${color}先行，${moves} 步連成五子。`,
    defends: "防守",
    onTrack: (moves) => (moves === 1 ? "好棋！就差最後一子。" : `好棋！還有 ${moves} 步。`),
    isSolved: "已解開",
  },
  library: {
    title: "棋譜",
    note: "匯入與覆盤",
    about: "匯入棋譜即可覆盤。支援 SGF、PSQ、REC、RenLib、POS 檔案和座標串。",
    record: "棋譜",
    prompt: "h8 i9 h9 …",
    lastGame: "上一局",
    games: (n) => `共 ${n} 局`,
    lines: (n) => `${n} 種變化`,
    describeNote: (note) => messageFor(recordNotes, note),
    previous: "上一頁",
    next: "下一頁",
    saveAs: { sgf: "存為 SGF", psq: "存為 .psq" },
    saved: "已儲存",
    copyMoves: "複製座標",
  },
  statistics: {
    unaided: "獨立獲勝",
    tally: (won, drawn, lost) => `${won} 勝 ${drawn} 和 ${lost} 負`,
  },
  help: {
    goal: "黑白雙方輪流落子，橫、豎、斜任一方向先連成五子者獲勝。",
    placing: {
      name: "落子",
      about: "在觸控螢幕上先點一下選位置，再點一下落子。用鍵盤時按方向鍵和 Enter，按 ? 查看全部按鍵。",
    },
  },
};
