use std::ops::{BitAnd, BitOr, BitXor};

use crate::Kind;
use crate::limits::MAX_KINDS;

pub(crate) fn every_kind() -> impl Iterator<Item = Kind> {
    (0..MAX_KINDS as u8).map(Kind)
}

#[derive(Clone, Copy, Default)]
pub(crate) struct KindSet(u32);

impl KindSet {
    pub fn of(kind: Kind) -> Self {
        Self(1 << kind.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn has(self, kind: Kind) -> bool {
        self.0 >> kind.0 & 1 == 1
    }

    pub fn set(&mut self, kind: Kind, present: bool) {
        self.0 = self.0 & !(1 << kind.0) | u32::from(present) << kind.0;
    }

    pub fn iter(mut self) -> impl Iterator<Item = Kind> {
        std::iter::from_fn(move || {
            let lowest = Kind(self.0.trailing_zeros() as u8);
            (!self.is_empty()).then(|| {
                self.0 &= self.0 - 1;
                lowest
            })
        })
    }
}

impl BitAnd for KindSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for KindSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for KindSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}
