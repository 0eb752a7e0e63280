//! The puzzles of both games: ratings, modes, the choice of the next puzzle, and attempts.

mod attempt;
mod gomoku_puzzle;
mod lost_game;
mod progress;
mod rating;
mod selection;
mod tile_puzzle;
mod track;
mod view;

pub use attempt::{Attempt, Puzzle, PuzzleMode};
pub use gomoku_puzzle::{GomokuPuzzle, GomokuPuzzleHint, GomokuPuzzleSolution, GomokuPuzzleView};
pub use progress::{PuzzleProgress, PuzzleSummary};
pub use tile_puzzle::{TilePuzzle, TilePuzzleReview, TilePuzzleView};
pub use track::Track;
