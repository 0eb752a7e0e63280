import type { BoardFormat, FileProblem, Unsaved, WorkshopError } from "../../../ipc/bindings.ts";
import { type ErrorMessages, messageFor } from "../errorMessages.ts";
import { board, read } from "./boards.ts";
import { count } from "./count.ts";

const notSaved: Record<Unsaved, string> = {
  cannotWrite: "the disk is full or read-only",
  cannotRead: "its file cannot be read",
  newerVersion: "its file is from a newer Sheepfold",
  otherInstance: "Sheepfold is open in another window",
};

export const workshopErrors: ErrorMessages<WorkshopError> = {
  noSuchLevel: "That level is no longer in My levels.",
  noBoardOpen: "No board is open.",
  nameTooLong: ({ limit }) => `A name can have at most ${limit} characters.`,
  progressNotMap: "That is saved progress, not a map. Import it in Settings › Your progress.",
  recordNotMap: "That seems to be a Gomoku record, not a map. Open it in Gomoku › Library.",
  badMap: ({ cause }) => messageFor(read, cause),
  tooManyLevels: ({ limit }) => `My levels is full at ${limit} levels. Delete one first.`,
  levelNotSaved: ({ why }) => `The level could not be saved: ${notSaved[why]}.`,
  unfitBoard: ({ cause }) => `This board cannot be played: ${messageFor(board, cause)}.`,
};

export const workshop = {
  title: "Workshop",
  untitled: "Untitled",
  test: "Test play",
  backToEditor: "Back to editor",
  name: "Name",
  save: "Save",
  size: (tiles: string, layers: number) =>
    `${tiles} ${tiles === "1" ? "tile" : "tiles"} · ${count(layers, "layer")}`,
  kinds: (n: number) => count(n, "kind"),
  formats: {
    sheepfold: "Sheepfold level",
    code: "Share code",
    sheepASheep: "Sheep a Sheep",
    kmahjongg: "KMahjongg",
    gnome: "GNOME Mahjongg",
    kyodai: "Kyodai",
    mah: "Mah",
  } satisfies Record<BoardFormat, string>,
  dropped: (n: number, of: number) =>
    `Tiles clear in threes and it has ${of}, so ${n === 1 ? "one top tile was" : "two top tiles were"} left out.`,
  solutionIgnored: "The moves that came with this map do not win it, so they were left out.",
  partlyFaced: (n: number) =>
    `The map sets the picture of ${count(n, "tile")}, and every deal keeps to that.`,
  redealName: (name: string) => `${name} (reshuffled)`,
  playAsItIs: "Play as it is",
  playDeal: "Play this deal",
  keep: "Keep in My levels",
  kept: "In My levels",
  saveFile: "Save as file",
  fileSaved: "The file is saved.",
  open: {
    title: "Open a map",
    note: "Can it be won?",
    about: "Choose a file or paste its text, and learn whether the board can be won.",
    orDrop: "You can also drop a file on this window.",
    text: "Map text",
    prompt: "Paste a map, a layout or a share code",
    read: "Open",
    formatsTitle: "Files you can open",
    formats: [
      ["Sheep a Sheep maps", ".json or .js, with or without pictures"],
      ["Mahjong solitaire layouts", "KMahjongg .layout, GNOME .map, Kyodai .lay, Mah .mah and boards.json"],
      ["Sheepfold's own", "Level files and share codes"],
    ] as [name: string, forms: string][],
    choose: "Choose a map",
    maps: (n: number) => `${count(n, "map")} in this file`,
    drop: "Drop the map here",
    leaveFirst: "Leave this game first, then drop the map again.",
    failed: "That did not open",
  },
  verdict: {
    title: "Verdict",
    states: {
      dealing: "Dealing…",
      judging: "Searching…",
      winnable: "Winnable!",
      unwinnable: "Impossible",
      undecided: "Not sure yet",
      exhausted: "Too hard to tell",
      stopped: "Stopped",
      failed: "Could not deal",
    },
    details: {
      judging: "Looking for a way to win without tools.",
      undecided: "I found no way to win in that time, but there may be one.",
      exhausted: "This deal has more ways to play than I can search. I found no win, but there may be one.",
    },
    noTools: (needs: string) => `No tools needed. ${needs}`,
    redealt: "These tiles are reshuffled, not laid as the map has them.",
    nearest: (band: string) => `This board did not come out ${band}.`,
    dealFairly: "Make it winnable",
    proved: (more: string) => `Proved: it cannot be won without tools. ${more}`,
    findingTools: "Now trying it with tools…",
    toolsWin: "With tools it can be won.",
    noToolsWin: "I found no win with Move out or more slots either.",
    watch: "Watch the solution",
    watchWith: (tools: string[]) => `Watch a win with ${tools.join(" and ")}`,
    searchFor: (seconds: number) =>
      `Search for ${seconds < 60 ? `${seconds} seconds` : count(seconds / 60, "minute")}`,
    atMost: (time: string) => `At most ${time} to go`,
    carryOn: "Try again",
  },
  deepen: {
    offer:
      "So many tiles lie open that this board plays easy. Deepen piles them higher in the same outline, for harder games.",
    done: "Deepened: the outline is the same, and fewer tiles are free.",
    action: "Deepen",
    restore: "Original layout",
  },
  dealer: {
    fair: "Reshuffle it",
    fairDetail: "The same shape and the same tiles, mixed so that the board can be won.",
    blank: "Choose a difficulty",
    deal: "Deal",
    again: "Deal again",
    restore: "Original tiles",
  },
  solution: {
    title: "Solution",
    speed: "Speed",
    pickNext: "The next pick is marked.",
    toolNext: "Now a tool is used.",
    won: "Every tile is cleared!",
  },
  levels: {
    title: "My levels",
    none: "No levels yet. Draw a board of your own, or open a map and keep it.",
    showMore: "Show more",
    draft: "Draft",
    draftDetail: "A draft can be played once its tiles come in threes.",
    more: (name: string) => `More for ${name}`,
    bestScores: "Best scores",
    check: "Can it be won?",
    rename: "Rename",
    duplicate: "Duplicate",
    duplicated: "A copy is at the top of the list.",
    copyOf: (name: string) => `Copy of ${name}`,
    delete: "Delete",
    deleted: (name: string) => `Deleted ${name}.`,
    wasDeleted: "Level deleted",
    undo: "Undo",
    bin: {
      title: "Deleted levels",
      restore: "Restore",
      purge: {
        title: "Delete it for good?",
        detail: (name: string) => `“${name}” cannot be brought back after this.`,
        yes: "Delete for good",
      },
    },
    troubles: {
      loadedBackup: (n: number) => `${count(n, "damaged level")} came back from a backup.`,
      setAside: (n: number) =>
        `${count(n, "damaged level")} could not be read. The files are kept in the data folder.`,
      newer: (n: number) => `Update Sheepfold to see ${count(n, "level")} saved by a newer version.`,
      unreadable: (n: number) => `${count(n, "level")} could not be opened. The files are left as they are.`,
    } satisfies Record<FileProblem, (n: number) => string>,
  },
};
