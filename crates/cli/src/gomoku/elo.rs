//! A match's score as a difference in rating.

/// From the first program's side.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// The standard deviations on each side of a 95% interval.
const Z: f64 = 1.96;

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// From 0 to 1, a draw counting half.
    pub fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// The Elo difference and its error at 95%. A clean sweep has no finite difference.
    pub fn elo(self) -> Option<(f64, f64)> {
        let (score, games) = (self.score(), f64::from(self.games()));
        let spread = score * (1.0 - score);
        let variance = spread - f64::from(self.draws) / games / 4.0;
        let per_logit = 400.0 / std::f64::consts::LN_10;
        let error = Z * (variance / games).sqrt() * per_logit / spread;
        (spread > 0.0).then(|| (per_logit * (score / (1.0 - score)).ln(), error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(wins: u32, draws: u32, losses: u32) -> Option<(f64, f64)> {
        Tally { wins, draws, losses }.elo().map(|(elo, error)| (elo.round(), error.round()))
    }

    #[test]
    fn scores_become_ratings() {
        assert_eq!(rounded(75, 0, 25), Some((191.0, 79.0)));
        assert_eq!(rounded(25, 50, 25), Some((0.0, 48.0)));
        assert_eq!(rounded(10, 0, 0), None);
    }
}
