//! The engine: a search that picks moves and a solver that proves wins.
//!
//! Both work on a `Position`, which classes every line through every empty point (`shape`) and
//! from those the point itself (`threat`), and updates only the lines of the last move. The search
//! judges positions and ranks moves with a small `network`.

mod appeal;
mod cells;
mod effort;
pub(crate) mod instinct;
mod memory;
mod meter;
mod moves;
pub mod network;
mod opening;
mod position;
mod score;
mod search;
mod shape;
pub(crate) mod solver;
mod table;
mod threat;
mod vcf;

pub use meter::{Interrupted, Stop};
pub use opening::{even_opening, rough_opening};
pub use score::Score;
pub use solver::{ForcedWin, shortest_win, solve};

use crate::{Board, Point};
use memory::Entry;
use meter::Meter;
use network::Network;
use position::Position;
use search::Search;
use table::Table;

/// How hard to think. A new engine given the same limits gives the same answer everywhere.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most positions to visit.
    pub nodes: u64,
    /// The deepest round of the search, in plies.
    pub depth: u8,
    /// The largest error added to each evaluation, for variety or for weakness.
    pub noise: u16,
    /// Chooses those errors.
    pub seed: u64,
}

impl Limits {
    /// Think until told to stop.
    pub const NONE: Self = Self::nodes(u64::MAX);

    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, depth: 60, noise: 0, seed: 0 }
    }
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought {
    pub best: Point,
    pub score: Score,
    /// The round, in plies, that chose the move.
    pub depth: u8,
    pub nodes: u64,
}

/// A search and its memory, which carries over from one move to the next.
pub struct Engine {
    table: Table<Entry>,
}

impl Engine {
    pub const MAX_TABLE_BYTES: usize = 32 << 20;

    /// An engine whose memory takes at most `bytes`, and never more than [`Self::MAX_TABLE_BYTES`].
    pub fn with_memory(bytes: usize) -> Self {
        Self { table: Table::new(bytes.min(Self::MAX_TABLE_BYTES)) }
    }

    /// An engine with the memory that suits one search within `limits`.
    pub fn for_limits(limits: Limits) -> Self {
        Self::with_memory(table::bytes_for(limits.nodes))
    }

    pub fn table_bytes(&self) -> usize {
        self.table.bytes()
    }

    /// Finds the best move and scores the position. However early it is stopped, the move is legal
    /// and makes a five or blocks a four if one can; `None` means that no move is legal.
    pub fn think(&mut self, board: &Board, limits: Limits, stop: Stop) -> Option<Thought> {
        let position = Position::new(board);
        let moves = first_moves(board, &position);
        let meter = Meter::new(limits.nodes, stop);
        let mut search = Search::new(position, Network::built_in(), &mut self.table, meter, limits);
        let choice = search.deepen(&moves)?;
        Some(Thought {
            best: choice.cell.point(),
            score: Score(choice.score),
            depth: choice.depth,
            nodes: search.nodes(),
        })
    }

    /// Like [`Self::think`], but spends no time on a move that is forced.
    pub fn choose(&mut self, board: &Board, limits: Limits, stop: Stop) -> Option<Point> {
        match first_moves(board, &Position::new(board))[..] {
            [only] => Some(only.point()),
            _ => self.think(board, limits, stop).map(|thought| thought.best),
        }
    }
}

fn first_moves(board: &Board, position: &Position) -> Vec<crate::grid::Cell> {
    if board.stones().next().is_none() {
        return vec![board.size().centre().into()];
    }
    position.sensible_moves(position.nearby())
}
