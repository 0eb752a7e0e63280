//! Whether a position can be won. The method is described in `docs/solver.md`.

mod backlinks;
mod beam;
mod bfs;
mod bits;
#[cfg(test)]
mod brute;
mod budget;
mod counter;
mod diversity;
mod dominance;
mod graph;
mod guide;
mod moves;
mod one_way;
mod outlook;
mod parallel;
mod portfolio;
mod scarce;
mod score;
mod search;
mod state_set;
mod tools;
mod tray;
mod twisted;
mod weights;

pub use budget::{Budget, NEVER, Stop};
pub(crate) use counter::StepCounter;
pub use search::Search;
pub use tools::{ToolSolution, solve_with_tools};

use crate::{Position, TileId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These picks win.
    Winnable(Vec<TileId>),
    /// Proved: no order of picks wins.
    Unwinnable,
    /// The budget ran out, or the search was stopped.
    Undecided,
}

/// Searches for picks that win from here without tools, the holding row and extra slots included.
/// They list both tiles of a rope, as [`Position::pick`] takes them.
pub fn solve(position: &Position, budget: &Budget) -> Verdict {
    Search::new(position).run(budget)
}

pub(crate) fn solve_counted(position: &Position, counter: &mut StepCounter) -> Verdict {
    Search::new(position).run_counted(counter)
}
