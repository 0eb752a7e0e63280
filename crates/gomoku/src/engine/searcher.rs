//! The public face of the search.

use std::cmp::Reverse;

use super::limits::{Limits, NodeBudget, Stop};
use super::network::Network;
use super::position::Position;
use super::score::Score;
use super::search::Search;
use super::tt::{self, TranspositionTable, TtEntry};
use crate::grid::Cell;
use crate::{Board, Point};

/// The most plies that a principal variation shows.
const MAX_LINE: usize = 20;

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub best: Point,
    pub score: Score,
    /// The iteration, in plies, that chose the move.
    pub depth: u8,
    pub nodes: u64,
}

/// One of the best moves, with the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrincipalVariation {
    pub moves: Vec<Point>,
    pub score: Score,
}

/// A search with its transposition table, which carries over from one move to the next.
pub struct Engine {
    tt: TranspositionTable<TtEntry>,
}

impl Engine {
    pub const MAX_TABLE_BYTES: usize = 32 << 20;

    /// An engine whose table takes at most `bytes`, and never more than [`Self::MAX_TABLE_BYTES`].
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self { tt: TranspositionTable::new(bytes.min(Self::MAX_TABLE_BYTES)) }
    }

    /// An engine with a table that suits one search within `limits`.
    pub fn for_limits(limits: Limits) -> Self {
        Self::with_table_bytes(tt::bytes_for(limits.nodes))
    }

    pub fn table_bytes(&self) -> usize {
        self.tt.bytes()
    }

    /// Finds the best move and scores the position. However early it is stopped, the move is legal
    /// and makes a five or blocks a four if one can; `None` means that no move is legal.
    pub fn search(&mut self, board: &Board, limits: Limits, stop: Stop) -> Option<SearchResult> {
        let position = Position::new(board);
        let moves = root_moves(board, &position);
        let budget = NodeBudget::new(limits.nodes, stop);
        let mut search = Search::new(position, Network::built_in(), &mut self.tt, budget, limits);
        let root_best = search.iterative_deepening(&moves)?;
        Some(SearchResult {
            best: root_best.cell.point(),
            score: Score(root_best.score),
            depth: root_best.depth,
            nodes: search.nodes(),
        })
    }

    /// The best `count` moves, best first, all searched to the same depth. Moves that lose to a
    /// threat on the board are left out. `limits.nodes` bounds the whole analysis.
    pub fn analyse(
        &mut self,
        board: &Board,
        count: usize,
        limits: Limits,
        stop: Stop,
    ) -> Vec<PrincipalVariation> {
        let (mut lines, mut nodes_left) = (Vec::new(), limits.nodes);
        for depth in 1..=limits.depth {
            let mut moves = root_moves(board, &Position::new(board));
            let mut deeper = Vec::new();
            while deeper.len() < count {
                let budget = NodeBudget::new(nodes_left, stop);
                let (position, limits) = (Position::new(board), Limits { depth, ..limits });
                let mut search =
                    Search::new(position, Network::built_in(), &mut self.tt, budget, limits);
                let Some(best) = search.iterative_deepening(&moves) else { break };
                nodes_left -= search.nodes();
                moves.retain(|&cell| cell != best.cell);
                let line = search.principal_variation(best.cell, MAX_LINE);
                let moves = line.into_iter().map(Cell::point).collect();
                deeper.push(PrincipalVariation { moves, score: Score(best.score) });
            }
            let cut_short = nodes_left == 0 || stop();
            if lines.is_empty() || !cut_short {
                lines = deeper;
            }
            if cut_short {
                break;
            }
        }
        lines.sort_by_key(|line| Reverse(line.score));
        lines
    }

    /// Like [`Self::search`], but spends no time on a move that is forced.
    pub fn choose(&mut self, board: &Board, limits: Limits, stop: Stop) -> Option<Point> {
        match root_moves(board, &Position::new(board))[..] {
            [only] => Some(only.point()),
            _ => self.search(board, limits, stop).map(|result| result.best),
        }
    }
}

fn root_moves(board: &Board, position: &Position) -> Vec<Cell> {
    if board.stones().next().is_none() {
        return vec![board.size().centre().into()];
    }
    position.candidate_moves(position.nearby())
}
