//! How the search shares out its effort: what a move costs in depth, which moves it skips, and
//! where it trusts the estimate. The figures were tuned in self-play, by varying all at once.

use super::score::{HOPELESS, WIN};
use super::threat::Threat;

/// Depth is counted in fractions of a ply, so that a forcing move can cost less than a quiet one.
pub const PLY: i32 = 16;

/// A margin that widens with the depth that is left.
struct Margin {
    base: i32,
    per_ply: i32,
}

const SAFE_LEAD: Margin = Margin { base: 36, per_ply: 69 };
const LEAD_UNDER_THREAT: i32 = 64;
const HOPELESS_DEFICIT: Margin = Margin { base: 104, per_ply: 169 };
/// How far a search goes past its depth to answer a three.
const OVERTIME: i32 = 20;
const SHORTFALL: Margin = Margin { base: 75, per_ply: 40 };
const SHORTFALL_IF_PRINCIPAL: i32 = 25;
const SHORTFALL_IF_LOSING: i32 = 162;
/// In sixteenths of a move.
const MOVES_TRIED: Margin = Margin { base: 32, per_ply: 23 };

/// The scores that matter at a node, and where the node stands in the tree.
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
    pub fn scout(self, cost: i32) -> Self {
        Self { beta: self.alpha + 1, ..self }.child(cost)
    }

    /// A deep node with no best move from an earlier round is unlikely to matter.
    pub fn unexplored(self) -> Self {
        Self { depth: self.depth - if self.depth > 2 * PLY { PLY / 2 } else { 0 }, ..self }
    }

    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn win_in(self, plies: i32) -> i32 {
        WIN - self.ply - plies
    }

    fn margin(self, Margin { base, per_ply }: Margin) -> i32 {
        base + per_ply * self.depth.max(0) / PLY
    }

    /// A score to settle for, if the estimate leads by more than this depth is likely to take away.
    pub fn safe_lead(self, estimate: i32, threatened: bool) -> Option<i32> {
        let margin = if self.depth > 0 { self.margin(SAFE_LEAD) } else { 0 };
        let floor = estimate - margin - LEAD_UNDER_THREAT * i32::from(threatened);
        (floor >= self.beta && self.beta > -HOPELESS && !self.is_principal()).then_some(floor)
    }

    /// Whether the estimate stands: the depth is spent, or too little is left to catch up in.
    pub fn is_leaf(self, estimate: i32, threatened: bool) -> bool {
        let ceiling = estimate + self.margin(HOPELESS_DEFICIT);
        self.depth <= -OVERTIME * i32::from(threatened)
            || (ceiling <= self.alpha && self.alpha < HOPELESS && !self.is_principal())
    }

    /// How far a move's promise may fall short of the best, for it to be tried at all.
    pub fn widest_shortfall(self, losing: bool) -> i32 {
        self.margin(SHORTFALL)
            + SHORTFALL_IF_PRINCIPAL * i32::from(self.is_principal())
            + SHORTFALL_IF_LOSING * i32::from(losing)
    }

    pub fn is_worth_trying(self, shortfall: i32, tried: usize, losing: bool) -> bool {
        shortfall <= self.widest_shortfall(losing)
            && (losing || self.is_principal() || (tried as i32) < self.margin(MOVES_TRIED) / 16)
    }

    /// The depth that a later move loses in its first search: more for a poor one, for a late one
    /// and at a deep node.
    pub fn reduction(self, shortfall: i32, tried: usize, cost: i32) -> i32 {
        let deep = (log2_quarters(1 + self.depth.max(0) as u32 / 4) - 8).max(0);
        let late = log2_quarters(tried as u32 + 1);
        let reduction =
            shortfall * (18 + deep) / 128 + deep * late / 8 - 2 * i32::from(self.is_principal());
        reduction.min(self.depth - cost).max(0)
    }
}

/// The depth that a move uses up.
pub fn cost(threat: Threat, is_defence: bool) -> i32 {
    match threat {
        _ if threat >= Threat::Four => 12,
        _ if is_defence || threat == Threat::OpenThree => 9,
        _ => PLY,
    }
}

/// Four times the binary logarithm, near enough.
fn log2_quarters(number: u32) -> i32 {
    let whole = number.ilog2();
    (4 * whole + ((number << 2 >> whole) & 3)) as i32
}
