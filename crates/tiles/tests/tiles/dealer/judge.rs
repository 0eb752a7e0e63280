//! Checks deals with games that the dealer has not seen, for its tests and its benchmark.

use sheepfold_tiles::players::{CarefulPlayer, Taste, plain_win_rate};
use sheepfold_tiles::{Difficulty, Position};

/// The tastes of a player that the dealer never runs. It likes low piles more than any of the
/// panel. It is also more erratic, and keeps more plans in mind.
pub const OUTSIDER: Taste = Taste {
    tile_cost: 700,
    kind_cost: 200,
    height_percent: -40,
    noise: 500,
    deepest_dig: 6,
    beam_width: 12,
};

const PLAIN_GAMES: u32 = 200;

pub struct Rates {
    /// By the number of triples planned, from none (the plain player) to four.
    pub by_depth: [f64; 5],
    /// Of the careful players together.
    pub wins: usize,
    pub wins_without_a_guess: usize,
}

impl Rates {
    /// `games` are the numbers played at each depth from one to four.
    pub fn measure(position: &Position, taste: Taste, games: [u32; 4], seed: u64) -> Self {
        let by_depth = [plain_win_rate(position, PLAIN_GAMES, seed); 5];
        let mut rates = Self { by_depth, wins: 0, wins_without_a_guess: 0 };
        for (depth, count) in (1..).zip(games) {
            let games = CarefulPlayer { depth, taste }.games(position, count, seed);
            let wins = games.iter().filter(|game| game.won).count();
            rates.by_depth[usize::from(depth)] = wins as f64 / f64::from(count.max(1));
            rates.wins += wins;
            rates.wins_without_a_guess +=
                games.iter().filter(|it| it.won_without_a_guess()).count();
        }
        rates
    }

    /// Whether they are in the ranges of docs/fair-deals.md.
    pub fn fit(&self, difficulty: Difficulty) -> bool {
        let [plain, one, .., four] = self.by_depth;
        match difficulty {
            Difficulty::Easy => plain >= 0.6 && one >= 0.95,
            Difficulty::Medium => plain <= 0.4 && one >= 0.9,
            Difficulty::Hard => one <= 0.6 && four >= 0.85,
            Difficulty::Fiendish => one <= 0.3 && four >= 0.85,
            Difficulty::Wild => false,
        }
    }
}
