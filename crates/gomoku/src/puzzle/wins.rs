//! The questions that proofs and answers both put to the solver, with their budgets in positions.

use crate::engine::solver::{Attacks, Solver};
use crate::{Board, Point, Rule, Stop};

/// The longest win looked for, in the winner's moves.
pub const LONGEST: u8 = 24;
/// For the player's wins.
pub const WIN_NODES: u64 = 600_000;
/// For the opponent's wins, which refute the player's moves.
pub const REFUTATION_NODES: u64 = 60_000;
/// Wins by fours alone take few positions.
const FOURS_NODES: u64 = 2_000;

/// A proved win for the side to move.
#[derive(Clone, Copy)]
pub struct Win {
    pub attacks: Attacks,
    pub moves: u8,
    pub first: Point,
    /// The positions that the proof took.
    pub nodes: u64,
}

impl Win {
    pub fn find(board: &Board, attacks: Attacks, most: u8, nodes: u64, stop: Stop) -> Option<Self> {
        let mut solver = Solver::new(board, nodes, stop);
        let (moves, first) = solver.shortest(attacks, most).ok()??;
        Some(Self { attacks, moves, first: first.point(), nodes: solver.nodes() })
    }

    /// The shortest win, or one by fours if the budget does not reach that.
    pub fn shortest(board: &Board, stop: Stop) -> Option<Self> {
        Self::find(board, widest_attacks(board.rule()), LONGEST, WIN_NODES, stop)
            .or_else(|| Self::find(board, Attacks::Fours, LONGEST, REFUTATION_NODES, stop))
    }

    /// A win by fours, which is the easiest to follow, or else one by threats of any kind.
    pub fn plainest(board: &Board, nodes: u64, stop: Stop) -> Option<Self> {
        Self::find(board, Attacks::Fours, LONGEST, FOURS_NODES, stop)
            .or_else(|| Self::find(board, Attacks::Threats, LONGEST, nodes, stop))
    }

    /// A budget in which a part of this proof can be made again, with plenty to spare.
    pub fn ample_nodes(self) -> u64 {
        20 * self.nodes + REFUTATION_NODES
    }

    /// Both sides' moves up to the five, with the defence that holds out longest.
    pub fn line(self, board: &Board, stop: Stop) -> Option<Vec<Point>> {
        Solver::new(board, self.ample_nodes(), stop).line(self.attacks, self.moves).ok()?
    }
}

/// Under renju even a short win can turn on any quiet move, and trying them all takes too long.
pub fn widest_attacks(rule: Rule) -> Attacks {
    if rule == Rule::Renju { Attacks::Threats } else { Attacks::ThreatsOrShort }
}

/// Whether the side to move is proved to have no win by threats. A spent budget proves nothing.
pub fn threats_run_out(board: &Board, stop: Stop) -> bool {
    Solver::new(board, REFUTATION_NODES, stop).shortest(Attacks::Threats, LONGEST) == Ok(None)
}

/// The board after a legal move.
pub fn after(board: &Board, point: Point) -> Board {
    let mut board = board.clone();
    board.put(point.into());
    board
}

/// Every legal move, the likeliest defences first, with the win that it allows if one is found.
pub fn refutations<'a>(
    board: &'a Board,
    nodes: u64,
    stop: Stop<'a>,
) -> impl Iterator<Item = (Point, Option<Win>)> {
    let mut moves = Solver::new(board, 0, stop).candidate_moves();
    let others: Vec<Point> = board.legal_moves().filter(|point| !moves.contains(point)).collect();
    moves.extend(others);
    moves.into_iter().map(move |point| (point, Win::plainest(&after(board, point), nodes, stop)))
}
