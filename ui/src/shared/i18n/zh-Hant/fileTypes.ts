import type { FileKind, FileType } from "../../../ipc/bindings.ts";

const kinds: Record<FileKind, string> = {
  picture: "圖片",
  sound: "音訊",
  video: "影片",
  archive: "壓縮檔",
  document: "文件",
  program: "程式",
  binary: "無法辨識的資料（如果是文字檔，請另存為 UTF-8）",
  webPage: "網頁",
  xml: "其他類型的 XML 檔案",
  json: "其他類型的 JSON 檔案",
  text: "純文字",
};

/** What a file that was not read seems to be, as the end of a sentence. */
export function seemsToBe({ kind, extension }: FileType): string {
  return extension ? `${kinds[kind]}（${extension}）` : kinds[kind];
}
