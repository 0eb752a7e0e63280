//! One game's rating, streak and attempts. [`Track::decide`] alone says what an attempt counts for.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Puzzle, PuzzleMode, PuzzleResult};
use super::rating::Rating;
use crate::game::{GameError, GameId};

const RATINGS_KEPT: usize = 100;
const RETRIES_KEPT: usize = 20;
/// A puzzle this far below the player is solved about three times in five.
const EASIER_BY: u16 = 80;
/// Puzzles vary this much either way.
const SPREAD: u16 = 100;
/// A streak comes to the hardest puzzles after this many.
const STREAK_STEPS: u32 = 20;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Track<P> {
    pub(super) rating: Rating,
    /// The rating before each of the latest rated puzzles, oldest first.
    pub(super) history: VecDeque<u16>,
    pub(super) rated: u32,
    /// With no miss, in any mode but Retry and the classics, which have their ticks.
    pub(super) solved: u32,
    pub(super) streak: u32,
    pub(super) best_streak: u32,
    /// The next one first.
    pub(super) retries: VecDeque<P>,
    /// The latest of each mode, last played first.
    attempts: Vec<Attempt<P>>,
}

impl<P> Default for Track<P> {
    fn default() -> Self {
        Self {
            rating: Rating::default(),
            history: VecDeque::new(),
            rated: 0,
            solved: 0,
            streak: 0,
            best_streak: 0,
            retries: VecDeque::new(),
            attempts: Vec::new(),
        }
    }
}

impl<P: Puzzle> Track<P> {
    pub fn rating(&self) -> u16 {
        self.rating.points
    }

    /// The rating that a mode's next puzzle should have, given the range of those that there are.
    pub fn target(&self, mode: PuzzleMode, ratings: RangeInclusive<u16>, seed: u64) -> u16 {
        let (easiest, hardest) = ratings.into_inner();
        if mode == PuzzleMode::Streak {
            let climbed = u32::from(hardest - easiest) * self.streak.min(STREAK_STEPS);
            return easiest + (climbed / STREAK_STEPS) as u16;
        }
        let lowest = self.rating.points.saturating_sub(EASIER_BY + SPREAD);
        lowest.saturating_add((seed % u64::from(2 * SPREAD + 1)) as u16).clamp(easiest, hardest)
    }

    pub fn of_mode(&self, mode: PuzzleMode) -> Option<&Attempt<P>> {
        self.attempts.iter().find(|attempt| attempt.mode == mode)
    }

    /// The attempt that choosing a mode comes back to.
    pub fn current(&self, mode: PuzzleMode, today: Date) -> Option<&Attempt<P>> {
        self.of_mode(mode).filter(|attempt| attempt.is_current(today))
    }

    /// The attempt last played, provided that it is the one meant.
    pub fn active(&self, meant: Option<GameId>) -> Result<&Attempt<P>, GameError> {
        let attempt = self.attempts.first().ok_or(GameError::NoGame)?;
        attempt.id.check(meant).map(|()| attempt)
    }

    pub fn active_mut(&mut self, meant: Option<GameId>) -> Result<&mut Attempt<P>, GameError> {
        self.active(meant)?;
        Ok(&mut self.attempts[0])
    }

    /// Makes an attempt the active one, in the place of its mode's last.
    pub fn activate(&mut self, attempt: Attempt<P>) {
        self.attempts.retain(|other| other.mode != attempt.mode);
        self.attempts.insert(0, attempt);
    }

    /// Counts the active attempt, unless it has been counted.
    pub fn decide(&mut self, solved: bool) {
        let Some(attempt) = self.attempts.first().filter(|it| it.is_at_stake()) else { return };
        let (mode, puzzle) = (attempt.mode, attempt.puzzle.restarted());
        let rated = puzzle.rating().filter(|_| mode == PuzzleMode::Rated);
        self.attempts[0].result = Some(PuzzleResult {
            solved,
            rating_change: rated.map(|rating| self.rate(rating, solved)),
            streak: (mode == PuzzleMode::Streak).then(|| self.follow_streak(solved)),
        });
        if solved {
            self.solved = self.solved.saturating_add((mode != PuzzleMode::Retry).into());
            self.retries.retain(|other| !other.is_same(&puzzle));
        } else {
            self.retry_later(puzzle);
        }
    }

    pub fn next_retry(&self) -> Result<P, GameError> {
        self.retries.front().cloned().ok_or(GameError::NoGame)
    }

    /// Puts a puzzle last in line. The first makes way once the line is full.
    pub fn retry_later(&mut self, puzzle: P) {
        self.retries.retain(|other| !other.is_same(&puzzle));
        push_bounded(&mut self.retries, puzzle, RETRIES_KEPT);
    }

    fn rate(&mut self, puzzle: u16, solved: bool) -> i32 {
        let before = self.rating.points;
        push_bounded(&mut self.history, before, RATINGS_KEPT);
        self.rating = self.rating.after(puzzle, solved);
        self.rated = self.rated.saturating_add(1);
        i32::from(self.rating.points) - i32::from(before)
    }

    fn follow_streak(&mut self, solved: bool) -> u32 {
        let reached = self.streak.saturating_add(solved.into());
        self.best_streak = self.best_streak.max(reached);
        self.streak = if solved { reached } else { 0 };
        reached
    }
}

/// Drops the oldest items beyond `most`.
pub fn push_bounded<T>(list: &mut VecDeque<T>, item: T, most: usize) {
    list.push_back(item);
    list.drain(..list.len().saturating_sub(most));
}
