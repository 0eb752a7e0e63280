use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How often the plain player wins a deal, as a band; or no promise at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Fiendish,
    /// Shuffled at random. It may be impossible.
    Wild,
}

impl Difficulty {
    pub const BANDS: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish, Self::Wild];

    /// The band of a deal that the plain player wins at this rate, from 0 to 1.
    pub fn of_win_rate(rate: f64) -> Self {
        match rate {
            0.60.. => Self::Easy,
            0.25.. => Self::Medium,
            0.05.. => Self::Hard,
            _ => Self::Fiendish,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Fiendish => "fiendish",
            Self::Wild => "wild",
        }
    }
}
