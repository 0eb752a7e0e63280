import type { EditorError, LibraryError } from "../../../ipc/bindings.ts";
import type { editor as english } from "../en/editor.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { board } from "./boards.ts";

const tiles = (n: number) => `타일 ${n}개`;
const threes = (spare: number) =>
  `타일 수는 3의 배수여야 해요. ${3 - spare}개를 더 놓거나 ${spare}개를 지우세요.`;
const side = (n: number, less: string, more: string) =>
  n === 0 ? "가운데" : `${n < 0 ? less : more} ${Math.abs(n)}`;

export const editorErrors: ErrorMessages<Exclude<EditorError, LibraryError>> = {
  inTheWay: ({ layer }) => `${layer}층의 다른 타일에 걸려요.`,
  boardFull: ({ limit }) => `타일은 ${limit}개까지 놓을 수 있어요.`,
  noSuchLayer: ({ limit }) => `${limit}층까지만 쌓을 수 있어요.`,
  offTheBoard: "보드의 최대 범위를 벗어나요.",
  noKeys: "자물쇠에는 열쇠가 될 빈 타일 3개나, 타일이 딱 3개인 그림이 필요해요.",
  nothingSelected: "먼저 타일을 선택하세요.",
  nothingDrawn: "먼저 타일을 놓으세요.",
  spareTiles: ({ spare }) => threes(spare),
  invalidSketch: ({ cause }) => `이 보드는 플레이할 수 없어요. ${messageFor(board, cause)}.`,
  kindsOutOfRange: ({ limit }) => `그림은 1~${limit}종이어야 해요.`,
  levelAtStake: ({ name }) => `저장하면 ‘${name}’ 레벨을 덮어써요.`,
  scoresAtStake: "저장하면 이 레벨의 최고 점수가 지워져요.",
};

export const editor: typeof english = {
  title: "레벨 편집기",
  draw: "보드 그리기",
  drawNote: "나만의 레벨",
  carryOn: "이어 그리기",
  edit: "편집",
  menu: "메뉴",
  board: "편집 보드. 방향키로 커서를 옮기고, Enter로 도구를 쓰고, ? 키로 단축키를 봐요.",
  tiles,
  brushes: { draw: "놓기", erase: "지우기", move: "이동", stack: "더미", twist: "기믹" },
  tips: {
    draw: "눌러서 하나씩, 끌어서 여러 개 놓아요",
    erase: "이 층의 타일을 누르거나 문질러요",
    move: "타일을 끌거나, 눌러서 조금씩 옮겨요",
    stack: "이 층부터 위로 엎어진 더미를 쌓아요",
  },
  mirror: "대칭",
  mirrors: { off: "대칭 끔", leftRight: "좌우 대칭", topBottom: "상하 대칭", both: "상하좌우 대칭" },
  preview: "미리보기",
  undo: "실행 취소",
  redo: "다시 실행",
  test: "테스트",
  save: "저장",
  saveAsNew: "새 레벨로 저장",
  saved: "‘내 레벨’에 저장했어요.",
  savedAsDraft: "‘내 레벨’에 초안으로 저장했어요. 타일이 3개씩 맞아떨어지면 플레이할 수 있어요.",
  clear: "보드 비우기",
  draftIsKept: "초안은 고칠 때마다 저장돼서 앱을 닫아도 남아요.",
  directions: { left: "왼쪽", up: "위쪽", down: "아래쪽", right: "오른쪽" },
  nudge: (way) => `${way}으로 밀기`,
  fit: "보드 전체 보기",
  stacks: {
    runs: (way) => `더미 방향: ${way}`,
    length: "더미의 타일 수",
    less: "더미 줄이기",
    more: "더미 늘리기",
  },
  layers: {
    title: "층",
    numbered: (layer) => `${layer}층`,
    less: "아래층",
    more: "위층",
    copyLayer: "층 복제",
    insertLayer: "층 삽입",
    removeLayer: "층 삭제",
  },
  details: {
    title: "레벨 설정",
    naming: "레벨 이름 짓기",
    name: "이름",
    kinds: "그림 종류",
    less: "종류 줄이기",
    more: "종류 늘리기",
    fitting: "종류 수 자동 선택",
    pool: "이 맵은 그림 종류가 정해져 있어요. 타일 수가 그대로면 유지돼요.",
    freeFaces: (n) => `고정된 그림 ${n}개도 판마다 바꾸기`,
  },
  standing: {
    empty: { tag: "빈 보드", full: "타일을 놓아 보세요. 그리는 동안 난이도를 알려 줘요." },
    spare: (spare) => ({ tag: spare === 1 ? "1개 초과" : "1개 부족", full: threes(spare) }),
    measuring: { tag: "측정 중…", full: "이 보드의 난이도를 재는 중…" },
    noWin: { tag: "못 깸", full: "이 보드의 고정된 그림과 기믹으로는 깰 방법을 찾지 못했어요." },
    needsLuck: "운 필요",
    measured: (band, needs, missed) =>
      [
        `시험해 보니 ‘${band}’ 난이도예요.`,
        needs,
        missed && `‘${missed}’ 난이도로 만들려면 그림 종류나 층수를 바꿔 보세요.`,
      ]
        .filter(Boolean)
        .join(" "),
  },
  start: { title: "새 보드", blank: "빈 보드로 시작", builtIn: "또는 기본 보드로 시작", shapes: "모양" },
  ask: {
    replace: {
      title: "초안을 바꿀까요?",
      detail: (name) => `‘${name}’의 변경 내용을 아직 ‘내 레벨’에 저장하지 않았어요.`,
      yes: "바꾸기",
    },
    clear: {
      title: "보드를 비울까요?",
      detail: "모든 층을 비워요. 실행 취소로 되돌릴 수 있어요.",
      yes: "비우기",
    },
    level: {
      title: "새 레벨인가요?",
      detail: (name) => `‘${name}’에서 시작한 보드예요. 덮어쓰면 원래 레벨은 사라져요.`,
      detailWithScores: (name) => `‘${name}’에서 시작한 보드예요. 덮어쓰면 원래 레벨과 최고 점수가 사라져요.`,
      yes: "덮어쓰기",
    },
    scores: {
      title: "최고 점수를 지울까요?",
      detail: "고치기 전의 레벨에서 낸 점수예요. 둘 다 남기려면 메뉴에서 ‘새 레벨로 저장’을 고르세요.",
      yes: "지우고 저장",
    },
  },
  recovery: {
    loadedBackup: "초안이 손상되어 백업을 불러왔어요.",
    salvaged: "초안이 손상됐어요. 읽을 수 있는 내용은 모두 복구했어요.",
    startedAfresh: "초안과 백업이 모두 손상됐어요. 파일은 데이터 폴더에 남아 있어요.",
  },
  keys: {
    arrows: "커서 이동 또는 선택한 타일 밀기",
    enter: "도구 사용 또는 선택한 타일 내려놓기",
    shift: "누른 채 방향키로 끌기",
    erase: "커서 위치 지우기",
    layers: "아래층, 위층",
    zoom: "축소, 확대, 전체 보기",
    mouse:
      "오른쪽 버튼으로 지워요. 휠이나 핀치로 확대·축소하고, 가운데 버튼이나 두 손가락으로 화면을 옮겨요.",
  },
  said: {
    changed: (by, all) => `${Math.abs(by)}개 ${by > 0 ? "추가" : "삭제"}. 모두 ${all}개.`,
    done: "완료",
    selected: "선택했어요. 방향키로 밀 수 있어요.",
    nothing: "변경 없음",
    layer: (layer, count) => `${layer}층, ${tiles(count)}`,
    cursor: (x, y, here, below) =>
      `${side(x, "왼쪽", "오른쪽")}, ${side(y, "위쪽", "아래쪽")}: ${here ? "타일" : "빈자리"}` +
      (below > 0 ? `, 아래에 ${tiles(below)}` : ""),
  },
};
