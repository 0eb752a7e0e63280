//! The classics: the numbered puzzles, which can be played in any order and are ticked off.

use std::collections::BTreeSet;

use serde::Serialize;
use sheepfold_gomoku::puzzle::{self, Puzzle};
use ts_rs::TS;

/// They are the first of the set.
pub const CLASSIC_PUZZLES: usize = 72;

#[derive(Debug, Serialize, TS)]
pub struct PuzzleCard {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    pub solved: bool,
}

pub fn classic_puzzles() -> &'static [Puzzle] {
    &puzzle::all()[..CLASSIC_PUZZLES]
}

pub fn cards(solved: &BTreeSet<String>) -> Vec<PuzzleCard> {
    let card = |puzzle: &Puzzle| PuzzleCard {
        puzzle: puzzle.clone(),
        solved: solved.contains(&puzzle.id),
    };
    classic_puzzles().iter().map(card).collect()
}
