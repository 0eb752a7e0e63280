import type { transfer as english } from "./transfer.en.ts";

export const transfer: typeof english = {
  log: {
    title: "遇到问题？",
    about: "游戏会把错误记在本机的日志里，不含任何个人信息。反馈问题时附上它，更容易找到原因。",
    save: "导出日志",
    saved: "日志已导出。",
  },
};
