//! How a game ended.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Color, Foul, Point};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "GomokuOutcome")]
pub enum Outcome {
    Five {
        winner: Color,
        line: Vec<Point>,
    },
    /// Black played a forbidden move, as only a record or a match allows. White wins.
    Foul {
        point: Point,
        foul: Foul,
    },
    /// The side to move has nowhere to play.
    Draw,
    Resignation {
        winner: Color,
    },
    Timeout {
        winner: Color,
    },
    Forfeit {
        winner: Color,
    },
    /// A record names the winner, but not the reason.
    Awarded {
        winner: Color,
    },
    /// A record says that the game was drawn before the board was full.
    AgreedDraw,
}

impl Outcome {
    pub fn winner(&self) -> Option<Color> {
        match self {
            Self::Five { winner, .. }
            | Self::Resignation { winner }
            | Self::Timeout { winner }
            | Self::Forfeit { winner }
            | Self::Awarded { winner } => Some(*winner),
            Self::Foul { .. } => Some(Color::White),
            Self::Draw | Self::AgreedDraw => None,
        }
    }

    /// Whether a player or a referee ended the game, and not the stones on the board.
    pub fn is_declared(&self) -> bool {
        !matches!(self, Self::Five { .. } | Self::Foul { .. } | Self::Draw)
    }
}
