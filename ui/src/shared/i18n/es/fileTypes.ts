import type { FileKind, FileType } from "../../../ipc/bindings.ts";

const kinds: Record<FileKind, string> = {
  picture: "una imagen",
  sound: "un audio",
  video: "un video",
  archive: "un archivo comprimido",
  document: "un documento",
  program: "un programa",
  binary: "un archivo ilegible (si es texto, guárdalo como UTF-8)",
  webPage: "una página web",
  xml: "un XML de otro tipo",
  json: "un JSON de otro tipo",
  text: "texto sin formato",
};

/** What a file that was not read seems to be, as the end of a sentence. */
export function seemsToBe({ kind, extension }: FileType): string {
  return extension ? `${kinds[kind]} (${extension})` : kinds[kind];
}
