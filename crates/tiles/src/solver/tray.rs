use crate::Kind;

/// Which way through time a search runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the position, picking tiles off the top.
    Forward,
    /// From the won game, putting tiles back from the bottom up.
    Backward,
}

impl Direction {
    /// How many of a kind the tray holds after so many more are taken, of which there are under 3.
    pub fn count_after(self, count: u8, taken: u8) -> u8 {
        match self {
            Self::Forward => (count + taken) % 3,
            Self::Backward => (count + 3 - taken) % 3,
        }
    }
}

/// How many tiles of each kind the tray holds. Their order does not matter without tools.
#[derive(Clone, Copy, Default)]
pub struct Tray {
    /// Sets of kinds, one bit each.
    singles: u32,
    pairs: u32,
    pub load: u8,
}

impl Tray {
    /// A pick takes a kind's count from 0 to 1 to 2 to 0; putting back runs the other way round.
    pub fn after(self, kind: Kind, direction: Direction) -> Self {
        let bit = 1 << kind.0;
        let (single, pair, absent) =
            (self.singles & bit, self.pairs & bit, !(self.singles | self.pairs) & bit);
        let (singles, pairs, load) = match direction {
            Direction::Forward => (absent, single, self.load + 1 - 3 * u8::from(pair != 0)),
            Direction::Backward => (pair, absent, self.load + 3 * u8::from(absent != 0) - 1),
        };
        Self { singles: self.singles & !bit | singles, pairs: self.pairs & !bit | pairs, load }
    }

    pub fn kinds(self) -> impl Iterator<Item = Kind> {
        let mut kinds = self.singles | self.pairs;
        std::iter::from_fn(move || {
            let kind = Kind(kinds.trailing_zeros() as u8);
            kinds &= kinds.checked_sub(1)?;
            Some(kind)
        })
    }

    pub fn count(self, kind: Kind) -> u8 {
        (self.singles >> kind.0 & 1) as u8 + 2 * (self.pairs >> kind.0 & 1) as u8
    }
}
