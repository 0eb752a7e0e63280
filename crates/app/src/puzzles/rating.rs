//! The player's Glicko-2 rating.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// Puzzles' ratings are estimates, and play never changes them.
const PUZZLE_DEVIATION: f64 = 80.0;
const MILLION: f64 = 1e6;

/// Whole numbers, since programs that re-indent JSON round fractions.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Rating {
    pub points: u16,
    deviation: u16,
    volatility_millionths: u32,
}

impl Default for Rating {
    /// The rating is low, so that a newcomer's first puzzles are easy. The volatility is twice the
    /// usual, so that it keeps up with someone who is learning, or who slipped early on.
    fn default() -> Self {
        Self { points: 1000, deviation: 350, volatility_millionths: 120_000 }
    }
}

impl Rating {
    pub fn after(self, puzzle: u16, solved: bool) -> Self {
        // Glicko-2 iterates until it converges, which it need not do on numbers from an edited save.
        let player = Glicko2Rating {
            rating: f64::from(self.points).min(4000.0),
            deviation: f64::from(self.deviation).clamp(30.0, 350.0),
            volatility: (f64::from(self.volatility_millionths) / MILLION).clamp(0.01, 0.2),
        };
        let rating = f64::from(puzzle).min(4000.0);
        let puzzle = Glicko2Rating { rating, deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (new, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
        Self {
            points: new.rating.round().max(100.0) as u16,
            deviation: new.deviation.round() as u16,
            volatility_millionths: (new.volatility * MILLION).round() as u32,
        }
    }
}
