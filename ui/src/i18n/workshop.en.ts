import type { Unsaved, WorkshopError } from "../bindings.ts";
import { board } from "./boards.en.ts";
import { type Wording, word } from "./wording.ts";

const notSaved: Record<Unsaved, string> = {
  cannotWrite: "the disk is full or read-only",
  cannotRead: "its file cannot be read",
  newerVersion: "its file is from a newer Sheepfold",
  otherInstance: "Sheepfold is open in another window",
};

export const workshopErrors: Wording<WorkshopError> = {
  noSuchLevel: "That level is no longer in My levels.",
  noBoardOpen: "No board is open.",
  nameTooLong: ({ limit }) => `A name can have at most ${limit} characters.`,
  levelNotSaved: ({ why }) => `The level could not be saved: ${notSaved[why]}.`,
  unfitBoard: ({ cause }) => `This board cannot be played: ${word(board, cause)}.`,
};

export const workshop = {
  title: "Workshop",
  untitled: "Untitled",
  test: "Test play",
  backToEditor: "Back to editor",
};
