//! The two sides and the three rules.

use std::fmt;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Color {
    #[default]
    Black,
    White,
}

impl Color {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// Whose turn it is once `moves` stones have been played.
    pub const fn after(moves: usize) -> Self {
        Self::BOTH[moves % 2]
    }
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "black",
            Self::White => "white",
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Black needs exactly five and has forbidden moves; white wins with five or more.
    Renju,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    /// Whether an unbroken row of `length` stones wins for `color`.
    pub fn wins(self, color: Color, length: usize) -> bool {
        let overline_wins =
            self == Self::Freestyle || (self == Self::Renju && color == Color::White);
        length == 5 || (length > 5 && overline_wins)
    }

    /// Whether `color` has forbidden moves.
    pub fn restricts(self, color: Color) -> bool {
        self == Self::Renju && color == Color::Black
    }

    /// Gomocup's number for the rule.
    pub fn code(self) -> u8 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
        }
    }

    /// Reads Gomocup's bit mask, ignoring the bits of other variants.
    pub fn from_code(bits: u8) -> Self {
        [Self::Renju, Self::Standard]
            .into_iter()
            .find(|rule| bits & rule.code() != 0)
            .unwrap_or_default()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
