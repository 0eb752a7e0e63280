import type { TransferError, Unsaved } from "../../../ipc/bindings.ts";
import type { transfer as english } from "../en/transfer.ts";
import type { ErrorMessages } from "../errorMessages.ts";

const obstacles: Record<Unsaved, string> = {
  cannotWrite: "存储空间已满或无法写入，请清理后重试。",
  cannotRead: "本机存档无法读取，为免丢失，没有改动它。",
  newerVersion: "本机存档来自更新的版本，为免丢失，没有改动它。",
  otherInstance: "叠叠羊已在另一个窗口打开，请到那里操作。",
};

export const transferErrors: ErrorMessages<TransferError> = {
  notProgress: "这不是叠叠羊的存档。请选择导出的存档文件，或 progress.json。",
  progressDamaged: "存档已损坏或不完整，请重新复制或导出一份。",
  progressNewer: "这份存档来自更新的版本，请先升级叠叠羊。",
  progressTooLarge: ({ limit }) => `文件或其中的一部分超过了 ${limit} MiB，叠叠羊的存档不会这么大。`,
  tooManyToImport: ({ limit }) => `这份存档的关卡超过了“我的关卡”的上限 ${limit} 个。`,
  saveNotLoaded: () => "当前版本打不开本机存档，导出的文件会缺少这些进度，因此没有导出。",
  cannotReplace: ({ why }) => obstacles[why],
  noSuchBackup: "这份备份已经不在了。",
  nothingOffered: "请重新选择存档或备份。",
};

export const transfer: typeof english = {
  title: "存档管理",
  move: {
    title: "换设备接着玩",
    about: "星星、小羊、战绩、未完的对局、设置和我的关卡，都存进一个文件。在这里导出，到新设备上导入即可。",
    export: "导出存档",
    import: "导入存档",
  },
  exported: "存档已导出。",
  working: "请稍候…",
  unchanged: "操作没有完成",
  backups: {
    title: "备份",
    about: "每次导入、重置或恢复之前都会自动备份，不删除就一直保留。",
    none: "还没有备份。",
    before: { import: "导入前", reset: "重置前", restore: "恢复前" },
    interrupted: "中断的导入",
    restore: "恢复",
    delete: {
      title: "删除这份备份？",
      detail: (moment) => `${moment} 的备份删除后无法找回。`,
      yes: "删除",
    },
  },
  reset: {
    title: "从头开始",
    about: "清空星星、小羊、战绩、未完的对局和“我的对局”。清空之前会请你确认。",
    button: "重置进度",
  },
  offers: {
    import: {
      title: "导入这份存档？",
      column: "导入后",
      detail: "本机的进度和设置将被覆盖，不会合并。",
      yes: "导入",
      done: "存档已导入。",
    },
    reset: {
      title: "确定重置进度？",
      column: "重置后",
      detail: "高分榜、统计和成就也会清空，设置保持不变。",
      yes: "重置",
      done: "进度已重置。",
    },
    restore: {
      title: "恢复这份备份？",
      column: "恢复后",
      detail: "本机的进度和设置将被覆盖。",
      yes: "恢复",
      done: "备份已恢复。",
    },
  },
  interrupted: {
    finished: "上次的导入、重置或恢复被中断了。现在看到的已是完整的新进度。",
    setAside: "上次的导入、重置或恢复被中断了。进度保持最后一次保存的样子，中断的文件已放进备份。",
  },
  now: "当前",
  savedOn: (moment) => `保存于 ${moment}`,
  figures: {
    stars: "星星",
    sheep: "小羊",
    gamesWon: "获胜局数",
    dailiesWon: "每日挑战",
    gomokuWins: "五子棋胜局",
    gomokuGames: "五子棋对局",
    puzzlesSolved: "已解开的题",
    unfinished: "未完的对局",
    myLevels: "我的关卡",
    draftTiles: "草稿牌数",
  },
  levelsToo: "同时删除我的关卡",
  levelsStay: "这份存档不含我的关卡，本机的关卡会保留。",
  backedUp: "当前进度会自动备份。",
  log: {
    title: "遇到问题？",
    about: "游戏会把错误记在本机的日志里，不含任何个人信息。反馈问题时附上它，更容易找到原因。",
    copyVersion: "复制版本信息",
    save: "导出日志",
    saved: "日志已导出。",
  },
};
