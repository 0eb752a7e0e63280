import type { Unsaved, WorkshopError } from "../bindings.ts";
import { board } from "./boards.zh.ts";
import { type Wording, word } from "./wording.ts";
import type { workshop as english } from "./workshop.en.ts";

const notSaved: Record<Unsaved, string> = {
  cannotWrite: "磁盘已满或只读",
  cannotRead: "原文件无法读取",
  newerVersion: "原文件来自更新版本的叠叠羊",
  otherInstance: "叠叠羊已在另一个窗口打开",
};

export const workshopErrors: Wording<WorkshopError> = {
  noSuchLevel: "这个关卡已经不在“我的关卡”里了。",
  noBoardOpen: "还没有打开地图。",
  nameTooLong: ({ limit }) => `名字最多 ${limit} 个字。`,
  levelNotSaved: ({ why }) => `关卡没能保存：${notSaved[why]}。`,
  unfitBoard: ({ cause }) => `这张地图无法开局：${word(board, cause)}。`,
};

export const workshop: typeof english = {
  title: "关卡工坊",
  untitled: "未命名",
  test: "试玩",
  backToEditor: "返回编辑",
};
