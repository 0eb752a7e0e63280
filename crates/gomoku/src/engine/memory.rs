//! What the search remembers of a position.

use super::score::{DECIDED, rebase};
use crate::grid::Cell;

/// What is known of a position's score.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Finding {
    /// Only its estimate.
    #[default]
    Estimate,
    /// That too, and that it has no quick win by fours.
    NoQuickWin,
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// The default cell, which lies in the wall, where no move was best.
    pub best: Cell,
    pub estimate: i16,
    /// A win or a loss is counted from this position, not from the root.
    pub score: i16,
    pub depth: u8,
    pub finding: Finding,
}

impl Entry {
    /// The score at `ply`, if the entry shows how it stands to the window from `alpha` to `beta`.
    pub fn bound(self, alpha: i32, beta: i32, ply: i32) -> Option<i32> {
        let score = rebase(self.score.into(), -ply);
        let conclusive = match self.finding {
            Finding::Estimate | Finding::NoQuickWin => false,
            Finding::Exact => true,
            Finding::AtLeast => score >= beta || score > DECIDED,
            Finding::AtMost => score <= alpha || score < -DECIDED,
        };
        conclusive.then_some(score)
    }
}
