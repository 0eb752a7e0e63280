import type { TransferError, Unsaved } from "../../../ipc/bindings.ts";
import type { transfer as english } from "../en/transfer.ts";
import type { ErrorMessages } from "../errorMessages.ts";

const obstacles: Record<Unsaved, string> = {
  cannotWrite: "저장 공간이 가득 찼거나 읽기 전용이에요. 공간을 확보하고 다시 해 보세요.",
  cannotRead: "이 기기의 저장 데이터를 읽지 못해 그대로 두었어요.",
  newerVersion: "이 기기의 저장 데이터는 더 새로운 버전의 것이라 그대로 두었어요.",
  otherInstance: "차곡양이 다른 창에 열려 있어요. 그 창에서 해 주세요.",
};

export const transferErrors: ErrorMessages<TransferError> = {
  notProgress:
    "차곡양의 진행 상황 파일이 아니에요. ‘내보내기’로 만든 파일이나 progress.json 파일을 고르세요.",
  progressDamaged: "파일이 손상되었거나 일부가 빠졌어요. 다시 복사하거나 내보내 보세요.",
  progressNewer: "더 새로운 버전에서 만든 파일이에요. 차곡양을 업데이트하고 다시 해 보세요.",
  progressTooLarge: ({ limit }) =>
    `파일이나 그 일부가 ${limit} MiB보다 커요. 차곡양의 진행 상황이라기에는 너무 커요.`,
  tooManyToImport: ({ limit }) => `파일의 레벨이 ‘내 레벨’의 한도인 ${limit}개를 넘어요.`,
  saveNotLoaded: () => "이 버전에서 기기의 저장 데이터를 열지 못해, 내보내도 그 내용은 빠져요.",
  cannotReplace: ({ why }) => obstacles[why],
  noSuchBackup: "더 이상 없는 백업이에요.",
  nothingOffered: "파일이나 백업을 다시 고르세요.",
};

export const transfer: typeof english = {
  title: "진행 상황",
  move: {
    title: "다른 기기로 옮기기",
    about:
      "별, 양, 기록, 하던 게임, 설정, 내 레벨을 파일 하나에 담아요. 여기서 내보내고 다른 기기에서 가져오세요.",
    export: "내보내기",
    import: "가져오기",
  },
  exported: "진행 상황을 내보냈어요.",
  working: "잠시만요…",
  unchanged: "완료하지 못했어요",
  backups: {
    title: "백업",
    about: "가져오기, 초기화, 복원 전에 매번 만들고, 삭제할 때까지 보관해요.",
    none: "아직 백업이 없어요.",
    before: { import: "가져오기 전", reset: "초기화 전", restore: "복원 전" },
    interrupted: "중단된 가져오기",
    restore: "복원",
    delete: {
      title: "이 백업을 삭제할까요?",
      detail: (moment) => `${moment} 백업이 완전히 사라져요.`,
      yes: "삭제",
    },
  },
  reset: {
    title: "처음부터 시작",
    about: "별, 양, 기록, 하던 게임, 내 기보를 지워요. 지우기 전에 한 번 더 확인해요.",
    button: "초기화",
  },
  offers: {
    import: {
      title: "이 파일을 가져올까요?",
      column: "파일",
      detail: "진행 상황과 설정을 합치지 않고 덮어써요. ",
      yes: "가져오기",
      done: "진행 상황을 가져왔어요.",
    },
    reset: {
      title: "초기화할까요?",
      column: "이후",
      detail: "순위, 통계, 업적도 지워져요. 설정은 남아요. ",
      yes: "초기화",
      done: "진행 상황을 초기화했어요.",
    },
    restore: {
      title: "이 백업을 복원할까요?",
      column: "백업",
      detail: "진행 상황과 설정을 덮어써요. ",
      yes: "복원",
      done: "백업을 복원했어요.",
    },
  },
  interrupted: {
    finished: "가져오기, 초기화 또는 복원이 중간에 멈췄었어요. 지금은 새 진행 상황이 빠짐없이 적용돼 있어요.",
    setAside:
      "가져오기, 초기화 또는 복원이 중간에 멈췄어요. 진행 상황은 마지막으로 저장한 그대로이고, 중단된 파일은 백업에 있어요.",
  },
  now: "현재",
  savedOn: (moment) => `${moment} 저장`,
  figures: {
    stars: "별",
    sheep: "양",
    gamesWon: "깬 게임",
    dailiesWon: "깬 일일 도전",
    gomokuWins: "오목 승리",
    gomokuGames: "내 기보",
    puzzlesSolved: "푼 묘수풀이",
    unfinished: "하던 게임",
    myLevels: "내 레벨",
    draftTiles: "편집 중인 타일",
  },
  levelsToo: "내 레벨도 삭제",
  levelsStay: "이 파일에는 ‘내 레벨’이 없어서 지금 있는 레벨은 그대로 남아요.",
  backedUp: "현재 데이터는 자동 백업돼요.",
  log: {
    title: "문제가 생겼나요?",
    about: "오류는 이 기기의 작은 로그에 기록돼요. 개인 정보는 담기지 않고, 버그 제보에 유용해요.",
    copyVersion: "버전 복사",
    save: "로그 사본 저장",
    saved: "로그 사본을 저장했어요.",
  },
};
