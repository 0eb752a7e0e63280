import { ClassicList } from "./gomoku/ClassicList.tsx";
import { GomokuPuzzleScreen } from "./gomoku/GomokuPuzzleScreen.tsx";
import { GomokuPuzzleMenu, PuzzleMenu } from "./PuzzleMenu.tsx";
import { TilePuzzleScreen } from "./tiles/TilePuzzleScreen.tsx";

export const PUZZLE_SCREENS = {
  puzzles: [PuzzleMenu, "home"],
  "tile-puzzle": [TilePuzzleScreen, "field"],
  "gomoku-puzzles": [GomokuPuzzleMenu, "home"],
  "gomoku-classics": [ClassicList, "home"],
  "gomoku-puzzle": [GomokuPuzzleScreen, "field"],
} as const;
