//! A loss ends the wins in a row at once, and a revival joins them up again, even if other games
//! were won or lost while the lost one waited in its mode.

use serde::{Deserialize, Serialize};

use super::statistics::Statistics;
use crate::game::GameId;

/// The losses that can still be taken back, and the loss after each. Oldest first.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct StreakBreaks(Vec<Break>);

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Break {
    game: GameId,
    wins_before: u32,
}

impl StreakBreaks {
    pub fn add(&mut self, game: GameId, statistics: &mut Statistics) {
        self.0.push(Break { game, wins_before: std::mem::take(&mut statistics.win_streak) });
    }

    pub fn take_back(&mut self, game: GameId, statistics: &mut Statistics) {
        let Some(at) = self.0.iter().position(|loss| loss.game == game) else { return };
        let wins = self.0.remove(at).wins_before;
        match self.0.get_mut(at) {
            None => statistics.extend_streak(wins),
            Some(next) => {
                next.wins_before = next.wins_before.saturating_add(wins);
                statistics.best_win_streak = statistics.best_win_streak.max(next.wins_before);
            }
        }
    }

    /// Forgets the losses that no revival can depend on.
    pub fn prune(&mut self, can_be_revived: impl Fn(GameId) -> bool) {
        let mut follows_one = false;
        self.0.retain(|loss| {
            let is_open = can_be_revived(loss.game);
            std::mem::replace(&mut follows_one, is_open) || is_open
        });
    }
}
