use std::cmp::Reverse;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const PLACES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    pub score: u32,
    pub time_ms: u32,
    #[ts(type = "string")]
    pub date: Date,
}

impl Score {
    /// Lower is better: by score, then by play time.
    pub fn rank_key(&self) -> (Reverse<u32>, u32) {
        (Reverse(self.score), self.time_ms)
    }
}

/// The best scores on one board, best first, and its fastest win, which may have scored less.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ScoreTable {
    pub top: Vec<Score>,
    pub best_time_ms: Option<u32>,
}

impl ScoreTable {
    /// Enters a win and gives its place, from 1, if it earned one.
    pub fn enter(&mut self, new: Score) -> Option<usize> {
        keep_least(&mut self.best_time_ms, new.time_ms);
        let ahead = self.top.partition_point(|old| old.rank_key() <= new.rank_key());
        self.top.insert(ahead, new);
        self.top.truncate(PLACES);
        (ahead < PLACES).then_some(ahead + 1)
    }
}

pub fn keep_least(best: &mut Option<u32>, new: u32) {
    *best = Some(best.map_or(new, |old| old.min(new)));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(score: u32, time_ms: u32) -> Score {
        Score { score, time_ms, date: jiff::civil::date(2026, 1, 1) }
    }

    #[test]
    fn ranks_by_score_then_time_and_keeps_five() {
        let mut table = ScoreTable::default();
        let wins = [(600, 50), (800, 90), (600, 40), (600, 40), (700, 70), (100, 5), (900, 99)];
        let places = wins.map(|(score, time)| table.enter(win(score, time)));
        assert_eq!(places, [Some(1), Some(1), Some(2), Some(3), Some(2), None, Some(1)]);
        assert_eq!(
            table.top,
            [win(900, 99), win(800, 90), win(700, 70), win(600, 40), win(600, 40)]
        );
        assert_eq!(table.best_time_ms, Some(5));
    }
}
