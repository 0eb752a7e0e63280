use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sheepfold_tiles::Difficulty;
use ts_rs::TS;

use crate::scores::keep_least;

/// How many days of play are kept for the chart.
const DAYS_KEPT: usize = 30;

/// Totals over finished games. A game given up before its end counts for nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
    pub by_difficulty: BTreeMap<Difficulty, Tally>,
    #[ts(type = "Record<string, Tally>")]
    pub by_day: BTreeMap<Date, Tally>,
    pub win_streak: u32,
    pub best_win_streak: u32,
    pub tiles_cleared: u32,
    pub seconds_played: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub best_time_ms: Option<u32>,
}

/// What one game adds to the totals.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameResult {
    pub won: bool,
    pub difficulty: Difficulty,
    pub day: Date,
    pub tiles_cleared: u32,
    pub time_ms: u32,
}

impl Statistics {
    /// `timed` lets it set a best time.
    pub fn add(&mut self, result: GameResult, timed: bool) {
        let by_difficulty = self.by_difficulty.entry(result.difficulty).or_default();
        for tally in [by_difficulty, self.by_day.entry(result.day).or_default()] {
            tally.played = tally.played.saturating_add(1);
            tally.won = tally.won.saturating_add(result.won.into());
            if timed {
                keep_least(&mut tally.best_time_ms, result.time_ms);
            }
        }
        if self.by_day.len() > DAYS_KEPT {
            self.by_day.pop_first();
        }
        self.tiles_cleared = self.tiles_cleared.saturating_add(result.tiles_cleared);
        self.seconds_played = self.seconds_played.saturating_add(result.time_ms / 1000);
    }

    pub fn take_back_loss(&mut self, loss: GameResult) {
        uncount(&mut self.by_difficulty, &loss.difficulty);
        uncount(&mut self.by_day, &loss.day);
        self.tiles_cleared = self.tiles_cleared.saturating_sub(loss.tiles_cleared);
        self.seconds_played = self.seconds_played.saturating_sub(loss.time_ms / 1000);
    }

    /// Adds to the wins in a row.
    pub fn extend_streak(&mut self, wins: u32) {
        self.win_streak = self.win_streak.saturating_add(wins);
        self.best_win_streak = self.best_win_streak.max(self.win_streak);
    }

    pub fn wins(&self) -> u32 {
        self.by_difficulty.values().map(|tally| tally.won).fold(0, u32::saturating_add)
    }
}

fn uncount<K: Ord>(tallies: &mut BTreeMap<K, Tally>, key: &K) {
    match tallies.get_mut(key) {
        Some(tally) if tally.played > 1 => tally.played -= 1,
        _ => _ = tallies.remove(key),
    }
}
