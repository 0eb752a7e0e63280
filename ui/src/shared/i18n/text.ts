import type { CommandError, FaceSet, Kind } from "../../ipc/bindings.ts";
import { FACES } from "../art/faces.ts";
import { currentLanguage } from "./current.ts";
import type { Dictionary } from "./en/index.ts";
import { messageFor } from "./errorMessages.ts";

/** The strings of the current language. A component that calls this follows a change of language. */
export function text(): Dictionary {
  return currentLanguage().dictionary;
}

/** The name of a level or a pattern. */
export function boardName(id: string): string {
  return text().names.boards[id] ?? id;
}

export function chapterName(id: string): string {
  return text().names.chapters[id] ?? id;
}

/** A kind beyond the set goes by its number. */
export function faceName(set: FaceSet, kind: Kind): string {
  const names: Record<string, string> = text().faces[set];
  return names[FACES[set][kind] ?? ""] ?? String(kind + 1);
}

export function describeError(error: CommandError): string {
  return messageFor(text().errors, error);
}
