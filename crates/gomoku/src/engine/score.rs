//! The scale on which positions are judged.

/// A five on the board. A win in `n` plies scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// Scores beyond this, either way, are wins and losses rather than estimates.
pub const DECIDED: i32 = WIN - 1_000;
/// Taken off a win that some unlikely defences were not tried against.
pub const DOUBT: i32 = 2_000;
/// The bound on estimates.
pub const HOPELESS: i32 = 3_000;
/// The lead that multiplies the odds of winning by e.
pub const POINTS_PER_LOGIT: i32 = 200;

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(super) i32);

impl Score {
    /// The natural logarithm of the estimated odds of winning, between two engines.
    pub fn logit(self) -> f32 {
        self.0 as f32 / POINTS_PER_LOGIT as f32
    }

    /// The estimated chance of winning, from 0 to 1. People let a lead slip more often than
    /// engines do, so it is taken at half its worth.
    pub fn chance(self) -> f32 {
        1.0 / (1.0 + (-self.logit() / 2.0).exp())
    }
}

/// Moves the origin of a win or a loss `plies` further down the line.
pub fn rebase(score: i32, plies: i32) -> i32 {
    if score.abs() > HOPELESS { score + score.signum() * plies } else { score }
}
