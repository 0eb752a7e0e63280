//! Pruning, reductions and the depth that each move costs. A move's policy gap is how far its
//! policy score lies below the best move's. The constants were tuned together in self-play.

use super::score::{Evaluation, MAX_EVAL, WIN};
use super::threat::Threat;

/// Depth is counted in fractions of a ply, so that a forcing move can cost less than a quiet one.
pub const PLY: i32 = 16;

/// A margin that widens with the depth that is left.
struct Margin {
    base: i32,
    per_ply: i32,
}

const REVERSE_FUTILITY: Margin = Margin { base: 55, per_ply: 69 };
const REVERSE_FUTILITY_IF_THREATENED: i32 = 90;
const RAZORING: Margin = Margin { base: 110, per_ply: 165 };
/// How far a search goes past its depth to answer a three.
const THREAT_EXTENSION: i32 = 20;
const POLICY_GAP: Margin = Margin { base: 85, per_ply: 40 };
const POLICY_GAP_IF_PV: i32 = 25;
const POLICY_GAP_IF_LOSING: i32 = 220;
/// In sixteenths of a move.
const MOVE_COUNT: Margin = Margin { base: 46, per_ply: 25 };
const NO_TT_MOVE_REDUCTION: i32 = 14;

/// A node's window, remaining depth and distance from the root.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: i32,
}

impl Node {
    pub fn child(self, cost: i32) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth: self.depth - cost, ply: self.ply + 1 }
    }

    /// A child that only has to tell whether it beats `alpha`.
    pub fn null_window_child(self, cost: i32) -> Self {
        Self { beta: self.alpha + 1, ..self }.child(cost)
    }

    /// Internal iterative reduction: a deep node with no table move is unlikely to matter.
    pub fn reduced_without_tt_move(self) -> Self {
        Self {
            depth: self.depth - if self.depth > 2 * PLY { NO_TT_MOVE_REDUCTION } else { 0 },
            ..self
        }
    }

    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn win_in(self, plies: i32) -> i32 {
        WIN - self.ply - plies
    }

    fn margin(self, Margin { base, per_ply }: Margin) -> i32 {
        base + per_ply * self.depth.max(0) / PLY
    }

    /// A score to return at once, if the evaluation beats beta by a margin that grows with depth.
    pub fn reverse_futility_score(self, eval: Evaluation, threatened: bool) -> Option<i32> {
        let margin = if self.depth > 0 { self.margin(REVERSE_FUTILITY) } else { 0 };
        let margin = margin + REVERSE_FUTILITY_IF_THREATENED * i32::from(threatened);
        let floor = eval.score - scaled(margin, eval.fall);
        (floor >= self.beta && self.beta > -MAX_EVAL && !self.is_pv()).then_some(floor)
    }

    /// Whether to return the evaluation: no depth is left, or it is far below alpha (razoring).
    pub fn is_leaf(self, eval: Evaluation, threatened: bool) -> bool {
        let ceiling = eval.score + scaled(self.margin(RAZORING), eval.rise);
        self.depth <= -THREAT_EXTENSION * i32::from(threatened)
            || (ceiling <= self.alpha && self.alpha < MAX_EVAL && !self.is_pv())
    }

    pub fn is_worth_trying(self, policy_gap: i32, tried: usize, losing: bool) -> bool {
        let max_gap = self.margin(POLICY_GAP)
            + POLICY_GAP_IF_PV * i32::from(self.is_pv())
            + POLICY_GAP_IF_LOSING * i32::from(losing);
        policy_gap <= max_gap
            && (losing || self.is_pv() || (tried as i32) < self.margin(MOVE_COUNT) / 16)
    }

    /// The late move reduction. It grows with the policy gap, the move count and the depth.
    pub fn reduction(self, policy_gap: i32, tried: usize, cost: i32) -> i32 {
        let deep = (log2_quarters(1 + self.depth.max(0) as u32 / 4) - 8).max(0);
        let late = log2_quarters(tried as u32 + 1);
        let reduction =
            policy_gap * (16 + deep) / 128 + deep * late / 10 - 5 * i32::from(self.is_pv());
        reduction.min(self.depth - cost).max(0)
    }
}

/// A margin is narrow where the network expects a search to move the score little, and wide where
/// much.
fn scaled(margin: i32, expected_steps: u8) -> i32 {
    margin * (i32::from(expected_steps) + 1) / 8
}

/// The depth that a move uses up.
pub fn cost(threat: Threat, is_defence: bool) -> i32 {
    match threat {
        _ if threat >= Threat::Four => 13,
        _ if is_defence || threat == Threat::OpenThree => 8,
        _ => PLY,
    }
}

/// Approximately four times the binary logarithm.
fn log2_quarters(number: u32) -> i32 {
    let whole = number.ilog2();
    (4 * whole + ((number << 2 >> whole) & 3)) as i32
}
