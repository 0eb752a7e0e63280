use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::rank::Rank;
use crate::TwistKind;

/// What a puzzle turns on. Ice, a vine, a rope or a lock makes some triple lose that would win
/// without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TilePuzzleTheme")]
pub enum Theme {
    /// Always going for a triple that takes the fewest picks loses.
    TemptingTriple,
    /// Every win has to choose the right three of a kind's six tiles.
    WhichThree,
    /// The tray has six slots, and every win needs them all.
    SmallTray,
    Ice,
    Vine,
    Rope,
    Lock,
}

impl Theme {
    pub const ALL: [Self; 7] = [
        Self::TemptingTriple,
        Self::WhichThree,
        Self::SmallTray,
        Self::Ice,
        Self::Vine,
        Self::Rope,
        Self::Lock,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::TemptingTriple => "temptingTriple",
            Self::WhichThree => "whichThree",
            _ => self.twist().map_or("", TwistKind::name),
        }
    }

    /// The ranks at which it can be asked for.
    pub fn ranks(self) -> RangeInclusive<Rank> {
        let lowest = match self {
            Self::TemptingTriple => 6,
            Self::SmallTray | Self::WhichThree => 3,
            Self::Ice | Self::Vine | Self::Rope | Self::Lock => 4,
        };
        Rank(lowest)..=Rank::HIGHEST
    }

    pub(super) fn twist(self) -> Option<TwistKind> {
        match self {
            Self::TemptingTriple | Self::WhichThree => None,
            Self::SmallTray => Some(TwistKind::SmallTray),
            Self::Ice => Some(TwistKind::Ice),
            Self::Vine => Some(TwistKind::Vine),
            Self::Rope => Some(TwistKind::Rope),
            Self::Lock => Some(TwistKind::Lock),
        }
    }
}
