import type { GomokuError, GomokuMoveError, RecordError, RecordNote } from "../../../ipc/bindings.ts";
import type { gomoku as english } from "../en/gomoku.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { seemsToBe } from "./fileTypes.ts";
import { review } from "./gomokuAnalysis.ts";
import { myGames } from "./gomokuGames.ts";
import { ladder, sheepOpponents } from "./gomokuOpponents.ts";

const colors = { black: "黑方", white: "白方" };
const fouls = { overline: "长连", doubleFour: "四四", doubleThree: "三三" };

const rules = {
  freestyle: { name: "无禁手", about: "连成五子或五子以上即获胜。" },
  standard: { name: "标准", about: "恰好连成五子才获胜，长连不算。" },
  renju: { name: "有禁手", about: "连珠规则：黑棋须恰好五连，不能下三三、四四和长连。禁手点会标上叉号。" },
  caro: { name: "Caro", about: "越南规则：恰好连成五子才获胜，两端都被对方堵住则不算。" },
  "freestyle-caro": { name: "自由 Caro", about: "同 Caro 规则，但长连也获胜。" },
};

const moveErrors: ErrorMessages<GomokuMoveError> = {
  offBoard: ({ point }) => `${point} 不在棋盘上。`,
  occupied: ({ point }) => `${point} 已经有棋子了。`,
  forbidden: ({ point, foul }) => `${point} 是${fouls[foul]}禁手，黑棋不能下。`,
  gameOver: "本局已经结束。",
};

const recordErrors: ErrorMessages<RecordError> = {
  empty: "棋谱里没有对局。",
  tooLarge: ({ limitMib }) => `棋谱太大，须小于 ${limitMib} MiB。`,
  tooManyGames: ({ limit }) => `棋谱里的对局超过了 ${limit} 局。`,
  unrecognised: ({ seems }) =>
    `这似乎是${seemsToBe(seems)}，而棋谱须是 SGF、PSQ、REC、RenLib、POS 文件或坐标串。`,
  tooManyStones: ({ limit }) => `棋谱里摆放的棋子和变化中的着法超过了 ${limit} 个。`,
  tooLong: ({ limit }) => `有一局超过了 ${limit} 手。`,
  badOffsets: ({ line, text }) => `第 ${line} 行：“${text}”应为成对的小整数，如 0,0, 1,-1。`,
  badSetup: ({ line, text }) => `第 ${line} 行：摆放的棋子“${text}”不在棋盘上。`,
  illegalBinaryMove: ({ number, reason }) => `第 ${number} 手：${messageFor(moveErrors, reason)}`,
  damagedLibrary: ({ offset }) => `这个 RenLib 棋谱在第 ${offset} 字节处不完整或已损坏。`,
  tooDeep: ({ line, limit }) => `第 ${line} 行：变化分支嵌套达到了 ${limit} 层。`,
  syntax: ({ line, text }) => `第 ${line} 行：无法识别“${text}”。`,
  unclosed: ({ line }) => `第 ${line} 行：括号没有闭合。`,
  otherGame: ({ line, text }) => `第 ${line} 行：GM[${text}] 不是五子棋棋谱。`,
  badSize: ({ line, text }) => `第 ${line} 行：不支持“${text}”路棋盘。`,
  badMove: ({ line, number, text }) => `第 ${line} 行，第 ${number} 手：“${text}”不在棋盘上。`,
  outOfTurn: ({ line, number, expected }) => `第 ${line} 行，第 ${number} 手：应由${colors[expected]}落子。`,
  illegalMove: ({ line, number, reason }) =>
    `第 ${line} 行，第 ${number} 手：${messageFor(moveErrors, reason)}`,
};

const recordNotes: ErrorMessages<RecordNote> = {
  skippedGame: ({ game, cause }) => `已跳过第 ${game} 局。${messageFor(recordErrors, cause)}`,
  cutVariation: ({ game, cause }) => `第 ${game} 局有一个变化未能读完。${messageFor(recordErrors, cause)}`,
  skippedLine: ({ line, text }) => `第 ${line} 行没有着法，已跳过：“${text}”。`,
  assumedOffsets: "这些数字是按相对天元的偏移读取的，不是从角上数起的坐标。",
  unknownRule: ({ name, rule }) => `不认识规则“${name}”，已按“${rules[rule].name}”处理。`,
  unknownResult: ({ game, text }) => `第 ${game} 局：无法识别结果“${text}”。`,
  wrongResult: ({ game, text }) => `第 ${game} 局：结果“${text}”与着法不符，以着法为准。`,
  assumedSize: ({ size }) => `棋谱未注明路数，且着法超出了 15 路，已按 ${size} 路处理。`,
  separateGames: ({ cause }) => `这几行无法连成一局，已分成多局读取。${messageFor(recordErrors, cause)}`,
  more: ({ count }) => `另有 ${count} 条提示。`,
};

export const gomokuErrors: ErrorMessages<GomokuError | GomokuMoveError> = {
  ...moveErrors,
  outOfTurn: "现在轮到对方落子。",
  noMoveToUndo: "没有可以悔的棋。",
  noMoveToRedo: "没有可以恢复的棋。",
  notKept: "“我的对局”里没有这一局。",
  boardFull: "棋盘上的内容已达到棋谱的上限。",
  movesDoNotFit: ({ reason }) => `现有的着法不适用于这一设置。${messageFor(moveErrors, reason)}`,
  chooseFirst: "请先选黑白，再落子。",
  noSuchChoice: "现在不能这样选。",
  notForPsq: ".psq 无法记录摆放的棋子和停一手，请存为 SGF。",
  badRecord: ({ cause }) => messageFor(recordErrors, cause),
};

export const gomoku: typeof english = {
  title: "五子棋",
  note: "对弈 · 残局",
  you: "你",
  twoPlayers: "双人对战",
  versus: (name) => `对战${name}`,
  moves: (n) => `${n} 手`,
  moveNumbers: "显示手数",
  colors,
  fouls,
  stones: { black: "黑子", white: "白子" },
  order: { black: "先手", white: "后手" },
  rules,
  ladder,
  myGames,
  opponents: {
    ...sheepOpponents,
    random: {
      name: "啾啾",
      level: "刚出壳",
      about: "小鸡啾啾还不懂规则，啄到哪儿就下哪儿。",
      warning: "先连成五子就赢啦，慢慢来！",
      winning: "啾？我赢了吗？",
      losing: "啾！排得真整齐！",
    },
    beginner: {
      name: "噜噜",
      level: "入门",
      about: "小猪噜噜只顾埋头连自己的，常常忘了堵你。",
      warning: "悄悄告诉你：噜噜不爱看斜线。",
      winning: "哼哼，今晚加餐！",
      losing: "哎呀，光想着吃饭了。",
    },
    casual: {
      name: "跳跳",
      level: "业余",
      about: "兔子跳跳眼疾手快，活三多半瞒不过她，只是走一步看一步。",
      warning: "跳跳反应快，试试一子两用。",
      winning: "嘿嘿，追不上我吧！",
      losing: "两头都堵不住，不玩啦！",
    },
    club: {
      name: "阿旺",
      level: "棋友",
      about: "牧羊犬阿旺守棋如守羊，能往后算一两步。",
      warning: "阿旺防得紧，得给他设个套。",
      winning: "汪！五只羊全进圈啦。",
      losing: "一不留神让你溜了，好棋！",
    },
    expert: {
      name: "胡军师",
      level: "高手",
      about: "狐狸军师最擅长连环杀，看似闲棋，暗藏杀机。",
      warning: "当心，胡军师一肚子主意。",
      winning: "承让，一切尽在算计之中。",
      losing: "失算失算，后生可畏。",
    },
    master: {
      name: "灰老大",
      level: "大师",
      about: "老狼算路深远，从不手软，是牧场里最强的对手。",
      warning: "狼来了！我躲远点给你加油。",
      winning: "小羊，回去再练几年吧。",
      losing: "棋逢对手，痛快！",
    },
  },
  lobby: {
    opponent: "选择对手",
    beaten: "已战胜",
    twoPlayersAbout: "两人用这台设备轮流落子。",
    color: "先后手",
    colors: { black: "执黑先行", white: "执白后行" },
    rule: "规则",
  },
  board: {
    name: "五子棋棋盘",
    empty: "空位",
    forbidden: "禁手",
    played: (color, point) => `${color} ${point}。`,
    tapAgain: (point) => `再点一次，落在 ${point}。`,
  },
  tools: { undo: "悔棋", redo: "恢复", hint: "提示", resign: "认输", rematch: "再来一局" },
  keys: { move: "移动光标", place: "落子" },
  game: {
    menu: "对局菜单",
    backToBoard: "回到棋盘",
    newGame: "新对局",
    toMove: "请落子",
    thinking: "思考中…",
    winner: "获胜",
    yourTurn: "轮到你了。",
    turnOf: (color) => `轮到${color}落子。`,
    isThinking: (name) => `${name}正在思考……`,
    pondering: "让我想想……",
    advice: (point) => `试试下在 ${point}。`,
    undone: "已悔棋。",
  },
  outcomes: {
    five: (winner) => `${winner}五子连珠。`,
    resignation: (loser) => `${loser}认输。`,
    foul: (foul) => `黑方${foul}禁手，判负。`,
    draw: "已无处落子。",
    timeout: (loser) => `${loser}超时判负。`,
    forfeit: (loser) => `${loser}被判负。`,
    awarded: (winner) => `棋谱记为${winner}胜。`,
    agreedDraw: "棋谱记为和棋。",
    unfinished: "未下完",
  },
  result: {
    won: "你赢了！",
    wins: (name) => `${name}获胜`,
    draw: "和棋",
    five: (moves) => `本局共 ${moves} 手。`,
    youResigned: (moves) => `下到第 ${moves} 手，你选择了认输。`,
    unaided: "没用提示，也没悔棋！",
    aided: "下次试试不用提示、不悔棋，也不中途复盘。",
    unranked: "续下的对局不计入战绩。",
    challenge: (name) => `挑战${name}`,
    swap: "交换先后",
    seeBoard: "查看棋盘",
  },
  ask: {
    resign: {
      title: "确定认输？",
      detail: "本局将判你负。",
      side: (color) => `本局将判${color}负。`,
      yes: "认输",
    },
  },
  review,
  puzzles: {
    numbered: (number) => `第 ${number} 题`,
    winIn: (moves) => `${moves} 步胜`,
    task: (color, moves) => `${color}先行，${moves} 步连成五子。`,
    defends: "防守",
    onTrack: (moves) => (moves === 1 ? "好棋！就差最后一子。" : `好棋！还有 ${moves} 步。`),
    isSolved: "已破解",
  },
  library: {
    title: "棋谱",
    note: "导入与复盘",
    about: "导入棋谱即可复盘。支持 SGF、PSQ、REC、RenLib、POS 文件和坐标串。",
    record: "棋谱",
    prompt: "h8 i9 h9 …",
    lastGame: "上一局",
    games: (n) => `共 ${n} 局`,
    lines: (n) => `${n} 路变化`,
    describeNote: (note) => messageFor(recordNotes, note),
    previous: "上一页",
    next: "下一页",
    saveAs: { sgf: "存为 SGF", psq: "存为 .psq" },
    saved: "已保存",
    copyMoves: "复制坐标",
  },
  statistics: {
    unaided: "独立获胜",
    tally: (won, drawn, lost) => `${won} 胜 ${drawn} 和 ${lost} 负`,
  },
  help: {
    goal: "黑白双方轮流落子，横、竖、斜任一方向先连成五子者获胜。",
    placing: {
      name: "落子",
      about: "触屏上先点一下选位，再点一下落子。用键盘时按方向键和 Enter，按 ? 查看全部按键。",
    },
  },
};
