import type * as Rust from "../bindings.ts";

type InGame = { game: Rust.GomokuGameId };
type Nothing = Record<string, never>;
type Written = { of: Rust.GomokuSubject; format: Rust.RecordFormat };

/** Each Gomoku command's arguments and reply. */
export interface GomokuCommands {
  gomoku_new_game: [{ setup: Rust.GomokuSetup }, Rust.GomokuView];
  gomoku_current: [Nothing, Rust.GomokuView];
  gomoku_resume: [Nothing, Rust.GomokuView];
  gomoku_pause: [Nothing, null];
  gomoku_place: [InGame & { point: Rust.Point }, Rust.GomokuView];
  gomoku_think: [InGame, Rust.GomokuView];
  gomoku_undo: [InGame, Rust.GomokuView];
  gomoku_redo: [InGame, Rust.GomokuView];
  gomoku_resign: [InGame, Rust.GomokuView];
  gomoku_hint: [InGame, Rust.GomokuHint];
  gomoku_start_puzzle: [{ id: string }, Rust.PuzzleView];
  gomoku_try_move: [{ point: Rust.Point }, Rust.PuzzleView];
  gomoku_puzzle_hint: [Nothing, Rust.GomokuHint];
  gomoku_open_review: [{ of: Rust.GomokuSubject }, Rust.GomokuReview];
  gomoku_analyse: [{ review: Rust.ReviewId }, Rust.ReviewStep | null];
  gomoku_close_review: [{ review: Rust.ReviewId }, null];
  gomoku_play_on: [
    { of: Rust.GomokuSubject; moves: number; opponent: Rust.Opponent | null },
    Rust.GomokuView,
  ];
  gomoku_read_text: [{ text: string }, Rust.ShelfPage];
  gomoku_list_games: [{ page: number }, Rust.ShelfPage];
  gomoku_write_text: [Written, string];
  gomoku_open_file: [Nothing, Rust.ShelfPage | null];
  gomoku_save_file: [Written, boolean];
}
