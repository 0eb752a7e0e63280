use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::rank::Rank;
use crate::TwistKind;

/// What a puzzle turns on. A twist is a theme only where it makes a triple lose that would win
/// without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TilePuzzleTheme")]
pub enum Theme {
    /// Every win passes up the triple that takes the fewest picks.
    TemptingTriple,
    /// Every win has to choose the right three of a kind's six tiles.
    WhichThree,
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
            Self::SmallTray => 1,
            Self::WhichThree | Self::Ice | Self::Vine | Self::Rope | Self::Lock => 3,
            Self::TemptingTriple => 4,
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
