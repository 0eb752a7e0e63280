//! Small boards on which every face can be read from the start. docs/tile-puzzles.md explains them.
//!
//! ```
//! use sheepfold_tiles::puzzle::{self, Rank};
//! use sheepfold_tiles::{Position, solver::NEVER};
//!
//! let puzzle = puzzle::generate(Rank::try_from(3)?, 1, None, NEVER).ok_or("stopped")?;
//! assert!(Position::new(&puzzle.deal).is_won_by(&puzzle.solution));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aim;
mod analysis;
mod board;
mod draft;
mod failure;
mod generator;
mod rank;
mod shapes;
mod theme;

pub use failure::{Failure, FailureReason, explain, explain_from};
pub use generator::{Puzzle, generate};
pub use rank::{Rank, RankError};
pub use theme::Theme;
