import type { TransferError, Unsaved } from "../../../ipc/bindings.ts";
import type { transfer as english } from "../en/transfer.ts";
import type { ErrorMessages } from "../errorMessages.ts";

const obstacles: Record<Unsaved, string> = {
  cannotWrite: "空き容量がないか、書き込めません。空きを作ってからお試しください。",
  cannotRead: "この端末のセーブデータを読み込めないため、変更していません。",
  newerVersion: "この端末のセーブデータは新しいバージョンのものなので、変更していません。",
  otherInstance: "かさね羊が別のウィンドウで開いています。そちらで操作してください。",
};

export const transferErrors: ErrorMessages<TransferError> = {
  notProgress: "かさね羊のセーブデータではありません。書き出したファイルか、progress.jsonを選んでください。",
  progressDamaged: "ファイルが壊れているか、一部が欠けています。もう一度コピーするか、書き出してください。",
  progressNewer: "新しいバージョンのファイルです。かさね羊を更新してからお試しください。",
  progressTooLarge: ({ limit }) =>
    `ファイルかその一部が${limit} MiBを超えています。かさね羊のセーブデータとしては大きすぎます。`,
  tooManyToImport: ({ limit }) => `ファイル内のステージが、マイステージの上限（${limit}個）を超えています。`,
  saveNotLoaded: () =>
    "このバージョンでは端末のセーブデータを開けなかったため、書き出しても内容が含まれません。",
  cannotReplace: ({ why }) => obstacles[why],
  noSuchBackup: "そのバックアップはもうありません。",
  nothingOffered: "ファイルかバックアップを選び直してください。",
};

export const transfer: typeof english = {
  title: "セーブデータ",
  move: {
    title: "別の端末に引き継ぐ",
    about:
      "星、羊、記録、途中のゲーム、設定、マイステージを1つのファイルにまとめます。この端末で書き出し、引き継ぎ先で読み込んでください。",
    export: "書き出す",
    import: "読み込む",
  },
  exported: "セーブデータを書き出しました。",
  working: "お待ちください…",
  unchanged: "完了できませんでした",
  backups: {
    title: "バックアップ",
    about: "読み込み・初期化・復元の前に毎回作られ、削除するまで残ります。",
    none: "まだありません。",
    before: { import: "読み込み前", reset: "初期化前", restore: "復元前" },
    interrupted: "中断された読み込み",
    restore: "復元",
    delete: {
      title: "削除しますか？",
      detail: (moment) => `${moment}のバックアップを削除します。元には戻せません。`,
      yes: "削除",
    },
  },
  reset: {
    title: "はじめからやり直す",
    about: "星、羊、記録、途中のゲーム、マイ棋譜を消去します。実行の前に確認があります。",
    button: "データを初期化",
  },
  offers: {
    import: {
      title: "読み込みますか？",
      column: "読込後",
      detail: "今のセーブデータと設定は上書きされ、統合はされません。",
      yes: "読み込む",
      done: "セーブデータを読み込みました。",
    },
    reset: {
      title: "初期化しますか？",
      column: "実行後",
      detail: "ハイスコア、統計、実績も消えます。設定は残ります。",
      yes: "初期化",
      done: "セーブデータを初期化しました。",
    },
    restore: {
      title: "復元しますか？",
      column: "復元後",
      detail: "今のセーブデータと設定は上書きされます。",
      yes: "復元",
      done: "バックアップを復元しました。",
    },
  },
  interrupted: {
    finished:
      "読み込み・初期化・復元のいずれかが中断されましたが、新しいセーブデータはすべて反映されています。",
    setAside:
      "読み込み・初期化・復元のいずれかが中断されました。セーブデータは最後に保存した状態のままで、中断されたファイルはバックアップにあります。",
  },
  now: "現在",
  savedOn: (moment) => `${moment}に保存`,
  figures: {
    stars: "星",
    sheep: "羊",
    gamesWon: "クリア数",
    dailiesWon: "日替わりクリア",
    gomokuWins: "五目並べ勝利",
    gomokuGames: "マイ棋譜",
    puzzlesSolved: "解いた問題",
    unfinished: "途中のゲーム",
    myLevels: "マイステージ",
    draftTiles: "編集中の牌",
  },
  levelsToo: "マイステージも削除",
  levelsStay: "このファイルにマイステージは含まれないため、今のものが残ります。",
  backedUp: "今のデータはバックアップされます。",
  log: {
    title: "困ったときは",
    about: "エラーは、この端末の小さなログに記録されます。個人情報は含まれず、不具合の報告に役立ちます。",
    copyVersion: "バージョンをコピー",
    save: "ログを保存",
    saved: "ログのコピーを保存しました。",
  },
};
