//! What the screens show of either game's puzzles.

use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use super::attempt::{Attempt, Puzzle, PuzzleMode, PuzzleResult};
use super::track::Track;
use crate::game::GameId;

/// What stands around the board.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AttemptView {
    game: GameId,
    mode: PuzzleMode,
    #[ts(type = "string")]
    day: Date,
    /// A miss would count.
    at_stake: bool,
    result: Option<PuzzleResult>,
    player_rating: u16,
    /// `None` for a position from the player's own game.
    puzzle_rating: Option<u16>,
    streak: u32,
    best_streak: u32,
    retries: usize,
}

/// What the menus show.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrackSummary {
    rating: u16,
    /// Oldest first, and ending with the present rating.
    history: Vec<u16>,
    rated: u32,
    solved: u32,
    streak: u32,
    best_streak: u32,
    retries: usize,
    /// Whether today's puzzle was solved, once that is decided.
    daily_solved: Option<bool>,
    /// A rated puzzle has been begun, and is not decided.
    rated_waits: bool,
}

impl<P: Puzzle> Track<P> {
    pub fn view(&self, attempt: &Attempt<P>) -> AttemptView {
        AttemptView {
            game: attempt.id,
            mode: attempt.mode,
            day: attempt.day,
            at_stake: attempt.is_at_stake(),
            result: attempt.result,
            player_rating: self.rating(),
            puzzle_rating: attempt.puzzle.rating(),
            streak: self.streak,
            best_streak: self.best_streak,
            retries: self.retries.len(),
        }
    }

    /// `ticks` are the classics that are solved.
    pub fn summary(&self, ticks: u32, today: Date) -> TrackSummary {
        let daily = self.current(PuzzleMode::Daily, today).and_then(|attempt| attempt.result);
        TrackSummary {
            rating: self.rating(),
            history: self.history.iter().copied().chain([self.rating()]).collect(),
            rated: self.rated,
            solved: self.solved.saturating_add(ticks),
            streak: self.streak,
            best_streak: self.best_streak,
            retries: self.retries.len(),
            daily_solved: daily.map(|result| result.solved),
            rated_waits: self.current(PuzzleMode::Rated, today).is_some(),
        }
    }
}
