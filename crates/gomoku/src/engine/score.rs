//! The score scale.

/// A five on the board. A win in `n` plies scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// Scores beyond this, either way, are wins and losses rather than evaluations.
pub const MIN_WIN: i32 = WIN - 1_000;
/// Taken off a win when some defences were pruned, so that it does not count as proved.
pub const UNPROVED_PENALTY: i32 = 2_000;
/// The bound on static evaluations.
pub const MAX_EVAL: i32 = 3_000;
/// The lead that multiplies the odds of winning by e.
pub const POINTS_PER_LOGIT: i32 = 200;

/// What the network makes of a position, for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Evaluation {
    /// Within [`MAX_EVAL`].
    pub score: i32,
    /// How far above that a search is expected to come out, in steps of a sixteenth of a logit.
    pub rise: u8,
    /// And how far below.
    pub fall: u8,
}

impl Evaluation {
    pub const STEPS_PER_LOGIT: i32 = 16;
    pub const MAX_STEPS: i32 = 31;
}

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

/// Recounts the distance to a win or a loss from `plies` further down the line.
pub fn shift_win_distance(score: i32, plies: i32) -> i32 {
    if score.abs() > MAX_EVAL { score + score.signum() * plies } else { score }
}
