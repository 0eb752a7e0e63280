use crate::players::Play;

/// Losses are counted by the quarter of the game in which they come.
pub(super) const QUARTERS: usize = 4;

/// What the plain player's games on one set of faces have shown so far.
#[derive(Clone, Default)]
pub(super) struct Survey {
    pub plays: u32,
    pub wins: u32,
    pub losses: [u32; QUARTERS],
    picks: u64,
    first_stalls: u64,
}

impl Survey {
    pub fn add(&mut self, play: Play, tiles: usize) {
        self.plays += 1;
        self.picks += play.picks as u64;
        self.first_stalls += play.first_stall as u64;
        if play.won {
            self.wins += 1;
        } else {
            self.losses[quarter_of(play.picks, tiles)] += 1;
        }
    }

    pub fn win_rate(&self) -> f64 {
        self.mean(self.wins.into())
    }

    /// The share of the losses that came in this quarter.
    pub fn loss_share(&self, quarter: usize) -> f64 {
        f64::from(self.losses[quarter]) / f64::from((self.plays - self.wins).max(1))
    }

    pub fn mean_picks(&self) -> f64 {
        self.mean(self.picks)
    }

    pub fn mean_first_stall(&self) -> f64 {
        self.mean(self.first_stalls)
    }

    fn mean(&self, sum: u64) -> f64 {
        sum as f64 / f64::from(self.plays.max(1))
    }
}

/// The quarter of a game of `tiles` picks in which pick number `pick` falls.
pub(super) fn quarter_of(pick: usize, tiles: usize) -> usize {
    pick.saturating_sub(1) * QUARTERS / tiles.max(1)
}
