//! The two sides and the rules.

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
    /// Exactly five win, unless the opponent has a stone at both ends. Gomocup plays this form.
    Caro,
    /// As Caro, but six or more always win. Piskvork and its protocol also offer this form.
    #[serde(rename = "freestyle-caro")]
    FreestyleCaro,
}

impl Rule {
    pub const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::FreestyleCaro];

    /// Whether an unbroken row of `length` stones wins for `color`. A row is `blocked` if the
    /// opponent has a stone at both of its ends; the edge of the board blocks nothing.
    pub fn wins(self, color: Color, length: usize, blocked: bool) -> bool {
        let overline_wins = match self {
            Self::Freestyle | Self::FreestyleCaro => true,
            Self::Standard | Self::Caro => false,
            Self::Renju => color == Color::White,
        };
        if length == 5 { !(blocked && self.is_caro()) } else { length > 5 && overline_wins }
    }

    /// Whether a five that is blocked at both ends fails to win.
    pub fn is_caro(self) -> bool {
        matches!(self, Self::Caro | Self::FreestyleCaro)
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
            Self::FreestyleCaro => 8,
            Self::Caro => 9,
        }
    }

    /// Reads Gomocup's bit mask. `None` for a variant that is not played here.
    pub fn from_code(bits: u8) -> Option<Self> {
        // Renju may come with the bit for exactly five.
        let bits = if bits == 5 { 4 } else { bits };
        Self::ALL.into_iter().find(|rule| rule.code() == bits)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::FreestyleCaro => "freestyle-caro",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
