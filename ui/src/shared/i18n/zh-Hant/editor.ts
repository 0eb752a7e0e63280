import type { EditorError, LibraryError } from "../../../ipc/bindings.ts";
import type { editor as english } from "../en/editor.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { board } from "./boards.ts";

const tiles = (n: number) => `${n} 張`;
const threes = (spare: number) => `牌數必須是 3 的倍數：再放 ${3 - spare} 張，或擦掉 ${spare} 張。`;
const side = (n: number, less: string, more: string) =>
  n === 0 ? "中央" : `${n < 0 ? less : more} ${Math.abs(n)} 格`;

export const editorErrors: ErrorMessages<Exclude<EditorError, LibraryError>> = {
  inTheWay: ({ layer }) => `被第 ${layer} 層的牌擋住了。`,
  boardFull: ({ limit }) => `最多只能放 ${limit} 張牌。`,
  noSuchLayer: ({ limit }) => `最多只能疊 ${limit} 層。`,
  offTheBoard: "已經到地圖邊界了。",
  noKeys: "鎖需要三張空白牌當鑰匙，或者一種正好三張的圖案。",
  nothingSelected: "請先選取一張牌。",
  nothingDrawn: "先放幾張牌吧。",
  spareTiles: ({ spare }) => threes(spare),
  invalidSketch: ({ cause }) => `這張地圖無法開局：${messageFor(board, cause)}。`,
  kindsOutOfRange: ({ limit }) => `圖案種類只能是 1 到 ${limit} 種。`,
  levelAtStake: ({ name }) => `儲存會覆蓋「${name}」。`,
  scoresAtStake: "儲存會清空這一關的最佳成績。",
};

export const editor: typeof english = {
  title: "關卡編輯器",
  draw: "創作關卡",
  drawNote: "做一關給朋友玩",
  carryOn: "繼續創作",
  edit: "編輯",
  menu: "選單",
  board: "畫板。方向鍵移動游標，Enter 使用工具，問號查看所有按鍵。",
  tiles,
  brushes: { draw: "放牌", erase: "擦掉", move: "移動", stack: "盲牌", twist: "機關" },
  tips: {
    draw: "點一下放一張，拖曳可以連續放",
    erase: "點一下或滑過，擦掉本層的牌",
    move: "拖曳一張牌，或點選後微調",
    stack: "從本層往上，放一疊背面朝上的牌",
  },
  mirror: "鏡像",
  mirrors: { off: "鏡像已關閉", leftRight: "左右鏡像", topBottom: "上下鏡像", both: "四向鏡像" },
  preview: "預覽",
  undo: "復原",
  redo: "重做",
  test: "試玩",
  save: "儲存",
  saveAsNew: "另存為新關卡",
  saved: "已儲存到「我的關卡」。",
  savedAsDraft: "已作為草稿存入「我的關卡」，牌數湊成 3 的倍數就能玩了。",
  clear: "清空畫板",
  draftIsKept: "草稿會隨時自動儲存，關掉遊戲也不會不見。",
  directions: { left: "向左", up: "向上", down: "向下", right: "向右" },
  nudge: (way) => `${way}微調`,
  fit: "顯示全圖",
  stacks: { runs: (way) => `牌堆${way}延伸`, length: "牌堆張數", less: "少一張", more: "多一張" },
  layers: {
    title: "圖層",
    numbered: (layer) => `第${layer}層`,
    less: "下一層",
    more: "上一層",
    copyLayer: "複製本層",
    insertLayer: "插入空層",
    removeLayer: "刪除本層",
  },
  details: {
    title: "關卡設定",
    naming: "幫關卡取個名稱",
    name: "名稱",
    kinds: "圖案種類",
    less: "少一種",
    more: "多一種",
    fitting: "依牌數自動選擇",
    pool: "只要牌數不變，就依原地圖指定的圖案發牌。",
    freeFaces: (n) => `把 ${n} 張固定圖案改為隨機`,
  },
  standing: {
    empty: { tag: "空白", full: "放上幾張牌，就會邊畫邊評估難度。" },
    spare: (spare) => ({ tag: spare === 1 ? "多 1 張" : "差 1 張", full: threes(spare) }),
    measuring: { tag: "評估中…", full: "正在評估這張地圖的難度…" },
    noWin: { tag: "找不到解", full: "依這張地圖固定的圖案和機關，找不到過關的辦法。" },
    needsLuck: "需要運氣",
    measured: (band, needs, missed) =>
      `試發一局，難度是「${band}」。${needs}` +
      (missed ? `這張地圖沒能達到「${missed}」，試試調整圖案種類或層數。` : ""),
  },
  start: { title: "新增地圖", blank: "從空白開始", builtIn: "或改編內建地圖", shapes: "造型" },
  ask: {
    replace: {
      title: "要取代草稿嗎？",
      detail: (name) => `「${name}」的修改還沒有儲存到「我的關卡」。`,
      yes: "取代",
    },
    clear: { title: "要清空畫板嗎？", detail: "所有圖層都會清空，可以用「復原」找回。", yes: "清空" },
    level: {
      title: "這是一個新關卡嗎？",
      detail: (name) => `這張圖是從「${name}」改來的，選「覆蓋」會取代原來的關卡。`,
      detailWithScores: (name) =>
        `這張圖是從「${name}」改來的，選「覆蓋」會取代原來的關卡，並清空它的最佳成績。`,
      yes: "覆蓋",
    },
    scores: {
      title: "要清空最佳成績嗎？",
      detail: "這些成績屬於修改前的關卡。想兩個都留下，請在選單裡選「另存為新關卡」。",
      yes: "儲存並清空",
    },
  },
  recovery: {
    loadedBackup: "草稿損毀，已載入備份。",
    salvaged: "草稿損毀，能讀出的部分都已還原。",
    startedAfresh: "草稿和備份都已損毀，原始檔案保留在遊戲資料夾裡。",
  },
  keys: {
    arrows: "移動游標，或微調選取的牌",
    enter: "使用工具，或取消選取",
    shift: "按住再按方向鍵即可拖曳",
    erase: "擦掉游標處的牌",
    layers: "下一層、上一層",
    zoom: "縮小、放大、顯示全圖",
    mouse: "右鍵可以擦掉牌。用滾輪或雙指開合縮放，中鍵或雙指拖曳平移。",
  },
  said: {
    changed: (by, all) => `${by > 0 ? "放上" : "拿掉"} ${Math.abs(by)} 張，共 ${all} 張。`,
    done: "已完成",
    selected: "已選取，可用方向鍵微調。",
    nothing: "沒有變化",
    layer: (layer, count) => `第 ${layer} 層，${count} 張`,
    cursor: (x, y, here, below) =>
      `${side(x, "左", "右")}，${side(y, "上", "下")}：${here ? "有牌" : "空位"}` +
      (below > 0 ? `，下面有 ${below} 張` : ""),
  },
};
