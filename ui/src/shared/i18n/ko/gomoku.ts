import type { GomokuError, GomokuMoveError, RecordError, RecordNote } from "../../../ipc/bindings.ts";
import type { gomoku as english } from "../en/gomoku.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { seemsToBe } from "./fileTypes.ts";
import { review } from "./gomokuAnalysis.ts";
import { myGames } from "./gomokuGames.ts";
import { ladder, sheepOpponents } from "./gomokuOpponents.ts";
import { eul, eun, gwa, iga } from "./particles.ts";

const colors = { black: "흑", white: "백" };
const fouls = { overline: "장목", doubleFour: "사사", doubleThree: "삼삼" };

const rules = {
  freestyle: { name: "자유룰", about: "돌을 5개 이상 나란히 놓으면 이겨요." },
  standard: { name: "표준룰", about: "정확히 5목이어야 이겨요. 6목 이상(장목)은 인정되지 않아요." },
  renju: {
    name: "렌주룰",
    about: "흑은 정확히 5목이어야 이기고, 삼삼·사사·장목은 금수예요. 금수 자리에는 ×가 표시돼요.",
  },
  caro: { name: "카로룰", about: "정확히 5목이어야 이겨요. 양 끝이 모두 상대 돌에 막히면 인정되지 않아요." },
  "freestyle-caro": { name: "자유 카로룰", about: "카로룰과 같지만 장목으로도 이겨요." },
};

const moveErrors: ErrorMessages<GomokuMoveError> = {
  offBoard: ({ point }) => `${eun(point)} 오목판 밖이에요.`,
  occupied: ({ point }) => `${point}에는 이미 돌이 있어요.`,
  forbidden: ({ point, foul }) => `${eun(point)} ${fouls[foul]} 금수라 흑이 둘 수 없어요.`,
  gameOver: "게임이 끝났어요.",
};

const recordErrors: ErrorMessages<RecordError> = {
  empty: "기보에 대국이 없어요.",
  tooLarge: ({ limitMib }) => `너무 커요. 기보는 ${limitMib} MiB보다 작아야 해요.`,
  tooManyGames: ({ limit }) => `기보에 담긴 대국이 ${limit}판을 넘어요.`,
  unrecognised: ({ seems }) =>
    `${seemsToBe(seems)} 같아요. 기보는 SGF, .psq, .rec, RenLib .lib, .pos 파일이나 수순 목록이어야 해요.`,
  tooManyStones: ({ limit }) => `기보의 배치 돌과 변화도 수순이 합쳐서 ${limit}개를 넘어요.`,
  tooLong: ({ limit }) => `${limit}수가 넘는 대국이 있어요.`,
  badOffsets: ({ line, text }) => `${line}행: ‘${text}’ 부분은 0,0, 1,-1처럼 작은 정수의 쌍이어야 해요.`,
  badSetup: ({ line, text }) => `${line}행: ‘${text}’ 배치 돌이 오목판 위에 있지 않아요.`,
  illegalBinaryMove: ({ number, reason }) => `${number}수: ${messageFor(moveErrors, reason)}`,
  damagedLibrary: ({ offset }) => `RenLib 파일이 ${offset}바이트 위치에서 끊겼거나 손상됐어요.`,
  tooDeep: ({ line, limit }) => `${line}행: 변화도가 ${limit}단계나 중첩돼 있어요.`,
  syntax: ({ line, text }) => `${line}행: ‘${text}’ 부분을 읽을 수 없어요.`,
  unclosed: ({ line }) => `${line}행: 닫히지 않은 괄호가 있어요.`,
  otherGame: ({ line, text }) => `${line}행: GM[${text}] 형식은 다른 게임의 기보예요.`,
  badSize: ({ line, text }) => `${line}행: ‘${text}’ 크기의 오목판은 쓸 수 없어요.`,
  badMove: ({ line, number, text }) => `${line}행 ${number}수: ‘${text}’ 자리는 오목판에 없어요.`,
  outOfTurn: ({ line, number, expected }) => `${line}행 ${number}수: ${colors[expected]}이 둘 차례예요.`,
  illegalMove: ({ line, number, reason }) => `${line}행 ${number}수: ${messageFor(moveErrors, reason)}`,
};

const recordNotes: ErrorMessages<RecordNote> = {
  skippedGame: ({ game, cause }) => `제${game}국은 건너뛰었어요. ${messageFor(recordErrors, cause)}`,
  cutVariation: ({ game, cause }) =>
    `제${game}국의 변화도 하나를 끝까지 읽지 못했어요. ${messageFor(recordErrors, cause)}`,
  skippedLine: ({ line, text }) => `${line}행에는 수순이 없어 건너뛰었어요: ‘${text}’`,
  assumedOffsets: "숫자를 귀퉁이가 아닌 천원 기준의 좌표로 읽었어요.",
  unknownRule: ({ name, rule }) => `‘${name}’ 규칙을 알 수 없어 ${eul(rules[rule].name)} 적용했어요.`,
  unknownResult: ({ game, text }) => `제${game}국: ‘${text}’ 결과를 해석할 수 없어요.`,
  wrongResult: ({ game, text }) => `제${game}국: ‘${text}’ 결과가 수순과 달라 수순을 따랐어요.`,
  assumedSize: ({ size }) => `크기가 적혀 있지 않고 수순이 15×15를 벗어나 ${size}×${size} 오목판을 썼어요.`,
  separateGames: ({ cause }) =>
    `한 판으로 이어지지 않아 여러 대국으로 나눠 읽었어요. ${messageFor(recordErrors, cause)}`,
  more: ({ count }) => `그 밖에 ${count}건이 더 있어요.`,
};

export const gomokuErrors: ErrorMessages<GomokuError | GomokuMoveError> = {
  ...moveErrors,
  outOfTurn: "상대가 둘 차례예요.",
  noMoveToUndo: "무를 수 있는 수가 없어요.",
  noMoveToRedo: "복원할 수 있는 수가 없어요.",
  notKept: "‘내 기보’에 없는 대국이에요.",
  boardFull: "기보에 담을 수 있는 한도에 이르렀어요.",
  movesDoNotFit: ({ reason }) => `지금 수순에는 적용할 수 없어요. ${messageFor(moveErrors, reason)}`,
  chooseFirst: "돌을 놓기 전에 흑백을 고르세요.",
  noSuchChoice: "지금은 고를 수 없어요.",
  notForPsq: ".psq 파일에는 배치 돌이나 패스를 담을 수 없어요. SGF로 저장하세요.",
  badRecord: ({ cause }) => messageFor(recordErrors, cause),
};

export const gomoku: typeof english = {
  title: "오목",
  note: "다섯 알 잇기",
  you: "나",
  twoPlayers: "2인 대국",
  versus: (name) => `${gwa(name)} 대국`,
  moves: (n) => `${n}수`,
  moveNumbers: "수순 번호",
  colors,
  fouls,
  stones: { black: "흑돌", white: "백돌" },
  order: { black: "선공", white: "후공" },
  rules,
  ladder,
  myGames,
  opponents: {
    ...sheepOpponents,
    random: {
      name: "삐약이",
      level: "햇병아리",
      about: "삐약이는 아직 규칙을 몰라서 빈자리를 아무 데나 콕콕 쪼아요.",
      warning: "삐약이보다 먼저 5목을 만드세요. 천천히 해도 돼요!",
      winning: "삐약! 제가 뭘 했나요?",
      losing: "삐약! 줄이 참 예뻐요!",
    },
    beginner: {
      name: "꿀꿀이",
      level: "초급",
      about: "꿀꿀이는 자기 돌에만 코를 박고 있어서 상대 돌을 자주 놓쳐요.",
      warning: "쉿, 꿀꿀이는 대각선을 잘 안 봐요.",
      winning: "꿀꿀! 기념으로 간식 먹어야지.",
      losing: "앗, 점심 생각을 하고 있었어요.",
    },
    casual: {
      name: "토토",
      level: "중급",
      about: "토토는 열린 3을 곧잘 알아채고 양수겸장을 좋아하지만, 수읽기는 안 해요.",
      warning: "토토는 재빨라요. 두 곳을 한꺼번에 노리세요.",
      winning: "느려요, 느려! 깡충깡충!",
      losing: "양쪽을 한꺼번에요? 너무해요!",
    },
    club: {
      name: "바둑이",
      level: "동호인",
      about: "바둑이는 양 떼를 지키듯 오목판을 지키고, 한두 수 앞을 읽어요.",
      warning: "바둑이는 보이는 대로 막아요. 함정을 파세요.",
      winning: "멍! 다섯 마리 모두 우리에 넣었어요.",
      losing: "감쪽같이 빠져나갔네요. 잘 뒀어요!",
    },
    expert: {
      name: "미호",
      level: "고수",
      about: "미호는 연속 공격을 끝까지 읽어요. 조용한 수일수록 위험해요.",
      warning: "조심해요. 미호에게는 늘 꿍꿍이가 있어요.",
      winning: "어머, 빠져나갈 문은 열어 뒀는데요.",
      losing: "여우를 홀리다니! 기억해 두겠어요.",
    },
    master: {
      name: "잿빛 늑대",
      level: "명인",
      about: "잿빛 늑대는 멀리 내다보고 빈틈을 봐주지 않아요. 이 게임 최강의 상대예요.",
      warning: "늑대가 나타났어요! 저는 멀리서 볼게요.",
      winning: "털이 더 자라거든 다시 오너라.",
      losing: "드디어 맞수를 만났군.",
    },
  },
  lobby: {
    opponent: "상대",
    beaten: "격파",
    twoPlayersAbout: "이 기기에서 둘이 번갈아 둬요.",
    color: "내 돌",
    colors: { black: "흑 (선공)", white: "백 (후공)" },
    rule: "규칙",
  },
  board: {
    name: "오목판",
    empty: "빈자리",
    forbidden: "금수",
    played: (color, point) => `${color} ${point}.`,
    tapAgain: (point) => `한 번 더 누르면 ${point}에 둬요.`,
  },
  tools: { undo: "무르기", redo: "복원", hint: "힌트", resign: "기권", rematch: "재대국" },
  keys: { move: "오목판 위에서 이동", place: "착수" },
  game: {
    menu: "대국 메뉴",
    backToBoard: "오목판으로",
    newGame: "새 대국",
    toMove: "둘 차례",
    thinking: "생각 중…",
    winner: "승리",
    yourTurn: "두실 차례예요.",
    turnOf: (color) => `${color} 차례예요.`,
    isThinking: (name) => `${iga(name)} 생각 중이에요…`,
    pondering: "어디 보자…",
    advice: (point) => `저라면 ${point}에 두겠어요.`,
    undone: "물렀어요.",
  },
  outcomes: {
    five: (winner) => `${iga(winner)} 5목을 만들었어요.`,
    resignation: (loser) => `${iga(loser)} 기권했어요.`,
    foul: (foul) => `흑이 ${foul} 금수로 졌어요.`,
    draw: "더 둘 곳이 없어요.",
    timeout: (loser) => `${iga(loser)} 시간패했어요.`,
    forfeit: (loser) => `${iga(loser)} 몰수패했어요.`,
    awarded: (winner) => `기보에는 ${winner}의 승리로 적혀 있어요.`,
    agreedDraw: "기보에는 무승부로 적혀 있어요.",
    unfinished: "미완료",
  },
  result: {
    won: "이겼어요!",
    wins: (name) => `${name} 승리`,
    draw: "무승부",
    five: (moves) => `${moves}수 만에 끝났어요.`,
    youResigned: (moves) => (moves > 0 ? `${moves}수 만에 기권했어요.` : "첫 수가 놓이기 전에 기권했어요."),
    unaided: "힌트도 무르기도 없이!",
    aided: "다음에는 힌트, 무르기, 복기 없이 도전해 보세요.",
    unranked: "이어 둔 대국은 통계에 들어가지 않아요.",
    challenge: (name) => `${name}에게 도전`,
    swap: "흑백 교대",
    seeBoard: "오목판",
  },
  ask: {
    resign: {
      title: "기권할까요?",
      detail: "대국이 여기서 패배로 끝나요.",
      side: (color) => `${color}의 기권패로 끝나요.`,
      yes: "기권",
    },
  },
  review,
  puzzles: {
    numbered: (number) => `문제 ${number}`,
    winIn: (moves) => `${moves}수 승`,
    task: (color, moves) => `${color} 차례예요. ${moves}수 만에 5목을 만드세요.`,
    defends: "수비",
    onTrack: (moves) => (moves === 1 ? "좋아요. 이제 5목을 만드세요!" : `좋아요. ${moves}수 남았어요.`),
    isSolved: "푼 문제",
  },
  library: {
    title: "기보실",
    note: "기보 열기",
    about: "어떤 대국이든 복기해 보세요. SGF, .psq, .rec, RenLib .lib, .pos 파일과 수순 목록을 지원해요.",
    record: "기보",
    prompt: "h8 i9 h9 …",
    lastGame: "지난 대국",
    games: (n) => `${n}판`,
    lines: (n) => `수순 ${n}갈래`,
    describeNote: (note) => messageFor(recordNotes, note),
    previous: "이전 페이지",
    next: "다음 페이지",
    saveAs: { sgf: "SGF 저장", psq: ".psq 저장" },
    saved: "저장 완료",
    copyMoves: "수순 복사",
  },
  statistics: {
    unaided: "자력 승리",
    tally: (won, drawn, lost) => `${won}승 ${drawn}무 ${lost}패`,
  },
  help: {
    goal: "흑과 백이 번갈아 돌을 놓아요. 가로, 세로, 대각선 어느 쪽이든 먼저 5개를 나란히 이으면 이겨요.",
    placing: {
      name: "돌 놓기",
      about:
        "터치 화면에서는 한 번 눌러 자리를 고르고, 한 번 더 눌러 둬요. 키보드로는 방향키와 Enter를 쓰고, ? 키로 단축키를 볼 수 있어요.",
    },
  },
};
