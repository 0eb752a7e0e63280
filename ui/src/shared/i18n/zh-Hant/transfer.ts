import type { TransferError, Unsaved } from "../../../ipc/bindings.ts";
import type { transfer as english } from "../en/transfer.ts";
import type { ErrorMessages } from "../errorMessages.ts";

const obstacles: Record<Unsaved, string> = {
  cannotWrite: "儲存空間已滿或無法寫入，請清出空間後再試一次。",
  cannotRead: "本機存檔無法讀取，為避免遺失，已保持原狀。",
  newerVersion: "本機存檔來自較新的版本，為避免遺失，已保持原狀。",
  otherInstance: "疊疊羊已在另一個視窗開啟，請改在那個視窗操作。",
};

export const transferErrors: ErrorMessages<TransferError> = {
  notProgress: "這不是疊疊羊的存檔。請選擇匯出的存檔，或 progress.json。",
  progressDamaged: "存檔已損毀或不完整，請重新複製或匯出一份。",
  progressNewer: "這份存檔來自較新的版本，請先更新疊疊羊。",
  progressTooLarge: ({ limit }) => `檔案或其中的一部分超過 ${limit} MiB，疊疊羊的存檔不會這麼大。`,
  tooManyToImport: ({ limit }) => `這份存檔的關卡超過「我的關卡」的上限 ${limit} 個。`,
  saveNotLoaded: () => "目前版本無法開啟本機存檔，匯出的檔案會缺少這些進度，因此沒有匯出。",
  cannotReplace: ({ why }) => obstacles[why],
  noSuchBackup: "這份備份已經不在了。",
  nothingOffered: "請重新選擇存檔或備份。",
};

export const transfer: typeof english = {
  title: "存檔管理",
  move: {
    title: "換裝置繼續玩",
    about: "星星、小羊、戰績、未完的對局、設定和我的關卡，都存進一個檔案。在這裡匯出，到新裝置上匯入即可。",
    export: "匯出存檔",
    import: "匯入存檔",
  },
  exported: "存檔已匯出。",
  working: "請稍候…",
  unchanged: "操作沒有完成",
  backups: {
    title: "備份",
    about: "每次匯入、重設或還原之前都會自動備份，並保留到你刪除為止。",
    none: "還沒有備份。",
    before: { import: "匯入前", reset: "重設前", restore: "還原前" },
    interrupted: "中斷的匯入",
    restore: "還原",
    delete: {
      title: "刪除這份備份？",
      detail: (moment) => `${moment} 的備份刪除後無法找回。`,
      yes: "刪除",
    },
  },
  reset: {
    title: "從頭開始",
    about: "清空星星、小羊、戰績、未完的對局和「我的對局」。清空之前會請你確認。",
    button: "重設進度",
  },
  offers: {
    import: {
      title: "匯入這份存檔？",
      column: "匯入後",
      detail: "本機的進度和設定會被覆蓋，不會合併。",
      yes: "匯入",
      done: "存檔已匯入。",
    },
    reset: {
      title: "確定重設進度？",
      column: "重設後",
      detail: "個人紀錄、統計和成就也會清空，設定保持不變。",
      yes: "重設",
      done: "進度已重設。",
    },
    restore: {
      title: "還原這份備份？",
      column: "還原後",
      detail: "本機的進度和設定會被覆蓋。",
      yes: "還原",
      done: "備份已還原。",
    },
  },
  interrupted: {
    finished: "上次的匯入、重設或還原被中斷了。現在看到的已是完整的新進度。",
    setAside: "上次的匯入、重設或還原被中斷了。進度保持最後一次儲存的樣子，中斷的檔案已放進備份。",
  },
  now: "目前",
  savedOn: (moment) => `儲存於 ${moment}`,
  figures: {
    stars: "星星",
    sheep: "小羊",
    gamesWon: "獲勝局數",
    dailiesWon: "每日挑戰",
    gomokuWins: "五子棋勝局",
    gomokuGames: "五子棋對局",
    puzzlesSolved: "已解開的題",
    unfinished: "未完的對局",
    myLevels: "我的關卡",
    draftTiles: "草稿牌數",
  },
  levelsToo: "同時刪除我的關卡",
  levelsStay: "這份存檔不含我的關卡，本機的關卡會保留。",
  backedUp: "目前進度會自動備份。",
  log: {
    title: "遇到問題？",
    about: "遊戲會把錯誤寫進本機的記錄檔，不含任何個人資料。回報問題時附上它，更容易找到原因。",
    copyVersion: "複製版本資訊",
    save: "匯出記錄",
    saved: "記錄檔已匯出。",
  },
};
