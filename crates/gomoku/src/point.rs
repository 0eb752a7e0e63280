//! Where a stone can go.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

/// The number of lines each way on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
#[ts(rename = "BoardSize")]
pub struct Size(u8);

/// A board size outside what [`Size`] allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a board has {} to {} lines", Size::MIN, Size::MAX)]
pub struct SizeError;

impl Size {
    pub const MIN: Self = Self(5);
    pub const STANDARD: Self = Self(15);
    /// The board of Gomocup's freestyle league.
    pub const LARGE: Self = Self(20);
    pub const MAX: Self = Self(22);

    /// Reads two equal sides around a separator, as in `15x15`.
    pub(crate) fn from_sides(text: &str, separators: &[char]) -> Option<Self> {
        let (width, height) = text.split_once(separators)?;
        width.parse().ok().filter(|&width: &Self| height.parse() == Ok(width))
    }

    pub const fn lines(self) -> u8 {
        self.0
    }

    pub fn contains(self, point: Point) -> bool {
        point.column < self.0 && point.row < self.0
    }

    pub fn centre(self) -> Point {
        Point { column: self.0 / 2, row: self.0 / 2 }
    }

    /// Every point, in the order `a1`, `a2`, … `b1`, ….
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |column| (0..self.0).map(move |row| Point { column, row }))
    }

    /// The point at zero-based `x,y` from the top left, as files and the Gomocup protocol count.
    pub fn point_from_top(self, x: i64, y: i64) -> Option<Point> {
        let on_board = |value| u8::try_from(value).ok().filter(|&value| value < self.0);
        Some(Point { column: on_board(x)?, row: self.0 - 1 - on_board(y)? })
    }

    /// The inverse of [`Self::point_from_top`], for a point on this board.
    pub fn coordinates_from_top(self, point: Point) -> (u8, u8) {
        (point.column, self.0.saturating_sub(point.row + 1))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl TryFrom<u8> for Size {
    type Error = SizeError;

    fn try_from(lines: u8) -> Result<Self, SizeError> {
        (Self::MIN.0..=Self::MAX.0).contains(&lines).then_some(Self(lines)).ok_or(SizeError)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        text.trim().parse::<u8>().map_err(|_| SizeError)?.try_into()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A crossing, written `h8`: a column letter from the left, then a row number from the bottom.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
pub struct Point {
    column: u8,
    row: u8,
}

/// Text that does not name a point.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0:?} is not a point such as h8")]
pub struct PointError(String);

impl Point {
    const LETTERS: u8 = 26;

    /// Zero-based from the bottom left. `None` beyond what letters can name.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < Self::LETTERS && row < Self::LETTERS).then_some(Self { column, row })
    }

    pub(crate) const fn on_board(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    pub const fn column(self) -> u8 {
        self.column
    }

    pub const fn row(self) -> u8 {
        self.row
    }

    /// The number of king's steps to `other`.
    pub fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }
}

impl FromStr for Point {
    type Err = PointError;

    fn from_str(text: &str) -> Result<Self, PointError> {
        let parse = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let column = letter.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?;
            Self::new(column, digits.parse::<u8>().ok()?.checked_sub(1)?)
        };
        parse().ok_or_else(|| PointError(text.chars().take(20).collect()))
    }
}

impl TryFrom<String> for Point {
    type Error = PointError;

    fn try_from(text: String) -> Result<Self, PointError> {
        text.parse()
    }
}

impl From<Point> for String {
    fn from(point: Point) -> Self {
        point.to_string()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
