//! The public face of the search.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::limits::{Limits, NodeBudget, Stop};
use super::position::Position;
use super::score::Score;
use super::search::Search;
use super::tt::{self, SharedTable};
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
    tt: SharedTable,
}

impl Engine {
    pub const MAX_TABLE_BYTES: usize = 32 << 20;

    /// An engine whose table takes at most `bytes`, and never more than [`Self::MAX_TABLE_BYTES`].
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self { tt: SharedTable::new(bytes.min(Self::MAX_TABLE_BYTES)) }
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
        self.search_except(board, None, limits, stop)
    }

    /// Like [`Self::search`], among the moves other than `excluded`. `None` if there is no other, or
    /// all lose to a threat on the board.
    pub(crate) fn search_except(
        &mut self,
        board: &Board,
        excluded: Option<Point>,
        limits: Limits,
        stop: Stop,
    ) -> Option<SearchResult> {
        let position = Position::new(board);
        let mut moves = root_moves(board, &position);
        moves.retain(|cell| Some(cell.point()) != excluded);
        let budget = NodeBudget::new(limits.nodes, stop);
        let mut search = Search::new(position, &self.tt, budget, limits);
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
        let (mut lines, mut nodes) = (Vec::new(), limits.nodes);
        for depth in 1..=limits.depth {
            let (deeper, spent) =
                self.best_lines(board, count, Limits { depth, nodes, ..limits }, stop);
            nodes -= spent;
            let cut_short = nodes == 0 || stop();
            if lines.is_empty() || !cut_short {
                lines = deeper;
            }
            if cut_short {
                break;
            }
        }
        lines
    }

    /// One step of [`Self::analyse`], to `depth`, on `threads` threads. The others search the same
    /// position, half of them a ply deeper, and help through the table (Lazy SMP), so with more
    /// than one the answer varies from run to run. `None` if it was stopped.
    pub fn analyse_to_depth(
        &self,
        board: &Board,
        count: usize,
        depth: u8,
        threads: usize,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Option<Vec<PrincipalVariation>> {
        let finished = AtomicBool::new(false);
        let is_over = || finished.load(Ordering::Relaxed) || stop();
        let help = |from: u8| {
            for depth in (from..=Limits::NONE.depth).take_while(|_| !is_over()) {
                self.best_lines(board, count, Limits { depth, ..Limits::NONE }, &is_over);
            }
        };
        thread::scope(|scope| {
            for helper in 1..threads {
                let from = depth.saturating_add((helper % 2) as u8);
                let _fewer_will_do = thread::Builder::new().spawn_scoped(scope, move || help(from));
            }
            let (lines, _) = self.best_lines(board, count, Limits { depth, ..Limits::NONE }, stop);
            finished.store(true, Ordering::Relaxed);
            (!stop()).then_some(lines)
        })
    }

    /// The lines, best first, and the positions that they took.
    fn best_lines(
        &self,
        board: &Board,
        count: usize,
        limits: Limits,
        stop: Stop,
    ) -> (Vec<PrincipalVariation>, u64) {
        let mut moves = root_moves(board, &Position::new(board));
        let (mut lines, mut spent) = (Vec::new(), 0);
        while lines.len() < count {
            let (position, budget) =
                (Position::new(board), NodeBudget::new(limits.nodes - spent, stop));
            let mut search = Search::new(position, &self.tt, budget, limits);
            let Some(best) = search.iterative_deepening(&moves) else { break };
            spent += search.nodes();
            moves.retain(|&cell| cell != best.cell);
            let line = search.principal_variation(best.cell, MAX_LINE);
            let moves = line.into_iter().map(Cell::point).collect();
            lines.push(PrincipalVariation { moves, score: Score(best.score) });
        }
        lines.sort_by_key(|line| Reverse(line.score));
        (lines, spent)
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
    let mut quiet = position.nearby();
    // A first stone at the edge is better ignored than answered.
    let centre = board.size().centre().into();
    if position.stones() < 3 && position.empty().has(centre) {
        quiet.set(centre, true);
    }
    position.candidate_moves(quiet)
}
