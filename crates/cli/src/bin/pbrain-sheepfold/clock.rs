//! How long to think.

use std::mem;
use std::time::Duration;

/// The manager's limits, in milliseconds.
pub struct Clock {
    pub per_turn: i64,
    /// Zero is no limit.
    pub per_match: Option<i64>,
    pub left: Option<i64>,
    /// Work done for `INFO`. That has no reply, so the manager may have been timing the next turn already.
    pub overhead: Duration,
}

impl Default for Clock {
    fn default() -> Self {
        Self { per_turn: 2_000, per_match: None, left: None, overhead: Duration::ZERO }
    }
}

/// The match's remaining time is spread as if this many moves were still to come.
const MOVES_AHEAD: i64 = 16;
/// Kept back, with a fortieth of the turn, for pipes and a busy machine.
const RESERVE_MS: i64 = 12;

impl Clock {
    pub fn budget(&self) -> Duration {
        let left = self.left.or(self.per_match).filter(|_| self.per_match != Some(0));
        let allowed = self.per_turn.min(left.map_or(i64::MAX, |left| left / MOVES_AHEAD)).max(0);
        let reserve = RESERVE_MS.min(allowed / 2) + allowed / 40;
        Duration::from_millis((allowed - reserve).unsigned_abs()).saturating_sub(self.overhead)
    }

    /// Keeps count for managers that send `time_left` seldom or never.
    pub fn spend(&mut self, time: Duration) {
        let time = time + mem::take(&mut self.overhead);
        let spent = i64::try_from(time.as_millis()).unwrap_or(i64::MAX);
        self.left = self
            .left
            .or(self.per_match.filter(|&limit| limit > 0))
            .map(|left| left.saturating_sub(spent));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_budget_stays_inside_both_limits() {
        for (per_turn, per_match, left, budget) in [
            (100, Some(0), Some(5), 86),
            (0, None, None, 0),
            (30_000, Some(180_000), Some(16_000), 963),
            (30_000, Some(16_000), None, 963),
            (30_000, Some(180_000), Some(-40), 0),
        ] {
            let clock = Clock { per_turn, per_match, left, ..Clock::default() };
            assert_eq!(clock.budget(), Duration::from_millis(budget));
        }
    }

    #[test]
    fn work_done_for_info_shortens_the_next_turn_alone() {
        let overhead = Duration::from_millis(14);
        let mut clock = Clock { per_turn: 100, overhead, ..Clock::default() };
        assert_eq!(clock.budget(), Duration::from_millis(72));
        clock.spend(clock.budget());
        assert_eq!(clock.budget(), Duration::from_millis(86));
    }
}
