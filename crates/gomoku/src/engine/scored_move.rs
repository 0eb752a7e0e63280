//! A move and its ordering score in one number, so that the best of many is found in a few vector
//! instructions.

use crate::grid::{CELLS, Cell};

const CELL_BITS: u32 = CELLS.ilog2();

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScoredMove(i32);

impl ScoredMove {
    /// Above every move.
    pub const MAX: Self = Self(i32::MAX);

    pub fn new(cell: Cell, score: i32) -> Self {
        Self(cell.index() as i32).plus(score)
    }

    pub fn plus(self, score: i32) -> Self {
        Self(self.0.wrapping_add(score << CELL_BITS))
    }

    pub fn cell(self) -> Cell {
        Cell::at(self.0 as usize % CELLS, 0)
    }

    pub fn score(self) -> i32 {
        self.0 >> CELL_BITS
    }
}

/// The best of the moves that rank below `limit`. A search tries so few that sorting would not pay.
pub fn best_below(moves: &[ScoredMove], limit: ScoredMove) -> Option<ScoredMove> {
    let below = moves.iter().map(|scored| if scored.0 < limit.0 { scored.0 } else { i32::MIN });
    let best = below.fold(i32::MIN, i32::max);
    (best != i32::MIN).then_some(ScoredMove(best))
}
