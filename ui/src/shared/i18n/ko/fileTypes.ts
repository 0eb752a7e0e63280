import type { FileKind, FileType } from "../../../ipc/bindings.ts";

const kinds: Record<FileKind, string> = {
  picture: "이미지",
  sound: "오디오",
  video: "동영상",
  archive: "압축 파일",
  document: "문서",
  program: "프로그램",
  binary: "읽을 수 없는 데이터(텍스트라면 UTF-8로 저장 필요)",
  webPage: "웹 페이지",
  xml: "다른 종류의 XML",
  json: "다른 종류의 JSON",
  text: "일반 텍스트",
};

/** What a file that was not read seems to be, as a noun that no particle follows. */
export function seemsToBe({ kind, extension }: FileType): string {
  return extension ? `${kinds[kind]}(${extension})` : kinds[kind];
}
