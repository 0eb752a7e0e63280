use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sheepfold_tiles::{Difficulty, Status};
use ts_rs::TS;

use super::scores::keep_least;
use super::session::Session;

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

impl Statistics {
    pub fn add(&mut self, session: &Session, today: Date) {
        let won = session.game.status() == Status::Won;
        let by_difficulty = self.by_difficulty.entry(session.difficulty).or_default();
        for tally in [by_difficulty, self.by_day.entry(today).or_default()] {
            raise(&mut tally.played, 1);
            raise(&mut tally.won, won.into());
            if won && !session.assisted {
                keep_least(&mut tally.best_time_ms, session.time.millis());
            }
        }
        if self.by_day.len() > DAYS_KEPT {
            self.by_day.pop_first();
        }
        self.win_streak = if won { self.win_streak.saturating_add(1) } else { 0 };
        self.best_win_streak = self.best_win_streak.max(self.win_streak);
        let position = session.game.position();
        raise(
            &mut self.tiles_cleared,
            (position.shape().tile_count() - position.tiles_left()) as u32,
        );
        raise(&mut self.seconds_played, session.time.millis() / 1000);
    }

    pub fn wins(&self, difficulty: Difficulty) -> u32 {
        self.by_difficulty.get(&difficulty).map_or(0, |tally| tally.won)
    }
}

fn raise(total: &mut u32, by: u32) {
    *total = total.saturating_add(by);
}
