use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::GameId;

/// A puzzle of either game, with the moves made on it.
pub trait Puzzle: Clone {
    /// `None` for a position from the player's own game.
    fn rating(&self) -> Option<u16>;

    /// The same puzzle from its start.
    fn restarted(&self) -> Self;

    fn is_same(&self, other: &Self) -> bool;
}

/// Each mode keeps an attempt of its own, so leaving one neither ends it nor replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PuzzleMode {
    /// The only mode that changes the rating.
    Rated,
    Daily,
    Streak,
    Theme,
    Retry,
    /// One of Gomoku's numbered puzzles, in which nothing is held against the player.
    Classic,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt<P> {
    pub id: GameId,
    pub mode: PuzzleMode,
    /// When it was begun.
    pub day: Date,
    pub puzzle: P,
    /// Set once, by the first miss or the solution. All play after that is practice.
    pub result: Option<PuzzleResult>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleResult {
    pub solved: bool,
    pub rating_change: Option<i32>,
    /// The streak that it made, or ended.
    pub streak: Option<u32>,
}

impl<P> Attempt<P> {
    /// Whether a miss would count.
    pub fn is_at_stake(&self) -> bool {
        self.result.is_none() && self.mode != PuzzleMode::Classic
    }

    /// Whether choosing its mode comes back to it. A day has only one daily puzzle.
    pub fn is_current(&self, today: Date) -> bool {
        match self.mode {
            PuzzleMode::Daily => self.day == today,
            _ => self.result.is_none(),
        }
    }
}
