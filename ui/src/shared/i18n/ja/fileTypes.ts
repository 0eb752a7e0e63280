import type { FileKind, FileType } from "../../../ipc/bindings.ts";

const kinds: Record<FileKind, string> = {
  picture: "画像",
  sound: "音声",
  video: "動画",
  archive: "圧縮ファイル",
  document: "文書",
  program: "プログラム",
  binary: "読み取れないデータ（テキストならUTF-8で保存してください）",
  webPage: "ウェブページ",
  xml: "別の種類のXML",
  json: "別の種類のJSON",
  text: "ふつうのテキスト",
};

/** What a file that was not read seems to be, as a noun phrase. */
export function seemsToBe({ kind, extension }: FileType): string {
  return extension ? `${kinds[kind]}（${extension}）` : kinds[kind];
}
