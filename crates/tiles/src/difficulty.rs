use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The least looking that wins a deal. docs/fair-deals.md has the win rates behind each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Difficulty {
    /// Match what is on top.
    Easy,
    /// Read the covered tiles.
    Medium,
    /// Think about the order.
    Hard,
    /// Plan several triples.
    Fiendish,
    /// Looking is not enough: it needs luck, and may be impossible. As an order, faces at random.
    Wild,
}

impl Difficulty {
    pub const BANDS: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish, Self::Wild];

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
