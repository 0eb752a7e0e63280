use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sheepfold_tiles::daily::Stage;
use ts_rs::TS;

use super::daily_log::{DailyLog, DailyWin, is_on_time};
use super::origin::{HANZI_RUN, Origin};
use super::scores::{Score, ScoreTable};
use super::session::Session;
use super::statistics::Statistics;
use crate::achievements::{self, Achievement};

const RUN_BOARD: &str = "hanzi-run";

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Records {
    /// Level id → the most stars won on it.
    pub stars: BTreeMap<String, u8>,
    /// By level id, or `hanzi-run`, `daily` or `free-<difficulty>`.
    pub scores: BTreeMap<String, ScoreTable>,
    pub daily: DailyLog,
    pub statistics: Statistics,
}

/// What a win earned.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Reward {
    /// `None` where no records are set.
    pub stars: Option<u8>,
    /// The place among the board's high scores, from 1.
    pub place: Option<usize>,
    /// It beat an earlier best time.
    pub fastest: bool,
    pub daily_streak: Option<u32>,
    pub finale: Option<Finale>,
    pub achievements: Vec<Achievement>,
}

impl Reward {
    /// Enters a win in a board's table, and notes how it did there.
    pub fn rank(&mut self, table: &mut ScoreTable, win: Score) {
        self.fastest = table.best_time_ms.is_some_and(|best| win.time_ms < best);
        self.place = table.enter(win);
    }
}

/// The end of the Hanzi run.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Finale {
    pub time_ms: u32,
    /// Only a run of all six levels, unassisted, is ranked.
    pub place: Option<usize>,
}

impl Records {
    pub fn add_loss(&mut self, session: &Session, today: Date) {
        if session.origin.sets_records() {
            self.statistics.add(session, today);
        }
    }

    pub fn add_win(&mut self, session: &Session, today: Date) -> Reward {
        if !session.origin.sets_records() {
            return Reward::default();
        }
        let earned_before = achievements::earned(self);
        let (stars, score, time_ms) =
            (session.stars(), session.game.score(), session.time.millis());
        let mut reward = Reward { stars: Some(stars), ..Reward::default() };
        self.statistics.add(session, today);
        match session.origin {
            Origin::Level { ref id } => {
                let best = self.stars.entry(id.clone()).or_default();
                *best = stars.max(*best);
            }
            Origin::Daily { date, stage } => {
                let on_time = is_on_time(date, today);
                self.daily.add_win(date, stage, DailyWin { stars, score, time_ms, on_time });
                reward.daily_streak = (stage == Stage::Main).then(|| self.daily.streak(today));
            }
            _ => {}
        }
        if let Some(board) = score_board(session).filter(|_| !session.assisted) {
            reward
                .rank(self.scores.entry(board).or_default(), Score { score, time_ms, date: today });
        }
        reward.finale = session.ends_run().then(|| self.end_run(session, today));
        reward.achievements = achievements::earned(self);
        reward.achievements.retain(|earned| !earned_before.contains(earned));
        reward
    }

    fn end_run(&mut self, session: &Session, date: Date) -> Finale {
        let total = session.run_total();
        let score = Score { score: total.score, time_ms: total.time_ms, date };
        let place = (total.fair_wins == HANZI_RUN.len())
            .then(|| self.scores.entry(RUN_BOARD.into()).or_default().enter(score));
        Finale { time_ms: total.time_ms, place: place.flatten() }
    }

    pub fn has_finished_run(&self) -> bool {
        self.scores.contains_key(RUN_BOARD)
    }

    pub fn stars_on(&self, level: &str) -> u8 {
        self.stars.get(level).copied().unwrap_or(0)
    }
}

fn score_board(session: &Session) -> Option<String> {
    match &session.origin {
        Origin::Level { id } => Some(id.clone()),
        Origin::Daily { stage: Stage::Main, .. } => Some("daily".into()),
        Origin::Free(_) => Some(format!("free-{}", session.difficulty.name())),
        _ => None,
    }
}
