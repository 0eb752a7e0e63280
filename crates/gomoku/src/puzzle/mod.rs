//! Puzzles: the set, their proofs, and the opponent who answers an attempt at one.
//!
//! [`attempt`], [`hint`] and [`solution`] take a goal and a game, so they serve any position.

mod answer;
mod likeness;
mod proof;
mod set;
mod wins;

pub use answer::{Answer, Refutation, ShorterWin, attempt, hint, solution};
pub use likeness::Pattern;
pub use proof::{Flaw, Proof, check, prove};
pub use set::{Goal, LineError, Puzzle, Theme, all, find, read};
