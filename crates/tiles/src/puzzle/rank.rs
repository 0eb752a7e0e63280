use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Chances are in billionths, so that every processor rounds them alike.
pub(super) const CERTAIN: u64 = 1_000_000_000;

/// For each rank, the least foresight, and the greatest chance in thousandths. A deal has the
/// highest rank whose two demands it meets.
const DEMANDS: [(u8, u64); 10] = [
    (1, 995),
    (2, 850),
    (2, 660),
    (2, 480),
    (3, 340),
    (3, 250),
    (4, 170),
    (4, 110),
    (5, 60),
    (5, 25),
];

/// How hard a puzzle is, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Rank(pub(super) u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rank is from 1 to 10, not {0}")]
pub struct RankError(u8);

impl Rank {
    pub const LOWEST: Self = Self(1);
    pub const HIGHEST: Self = Self(DEMANDS.len() as u8);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// An estimate on the Glicko scale, from 600 to 2400.
    pub fn rating(self) -> u16 {
        400 + 200 * u16::from(self.0)
    }

    /// The rank whose rating is nearest.
    pub fn nearest(rating: u16) -> Self {
        Self::all().min_by_key(|rank| rank.rating().abs_diff(rating)).unwrap_or(Self::LOWEST)
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// The rank that is this many lower, or the lowest.
    pub(super) fn lowered(self, by: u8) -> Self {
        Self(self.0.saturating_sub(by)).max(Self::LOWEST)
    }

    /// The least foresight of this rank, and the most that its puzzles are given: that of the next.
    pub(super) fn foresights(self) -> (u8, u8) {
        let least = DEMANDS[self.index()].0;
        (least, DEMANDS.get(self.index() + 1).map_or(least + 1, |next| next.0))
    }

    /// The least and the greatest chance that belong to this rank and to no higher one.
    pub(super) fn chances(self) -> (u64, u64) {
        let most = |&(_, thousandths): &(u8, u64)| thousandths * CERTAIN / 1000;
        (DEMANDS.get(self.index() + 1).map_or(0, most) + 1, most(&DEMANDS[self.index()]))
    }
}

impl TryFrom<u8> for Rank {
    type Error = RankError;

    fn try_from(number: u8) -> Result<Self, RankError> {
        Self::all().find(|rank| rank.0 == number).ok_or(RankError(number))
    }
}
