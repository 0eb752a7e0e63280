use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of up to `64 * WORDS` tiles, by their number in a [`CoverGraph`](super::graph::CoverGraph).
#[derive(Clone, Copy)]
pub struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn has(&self, tile: usize) -> bool {
        self.0[tile / 64] >> (tile % 64) & 1 == 1
    }

    pub fn insert(&mut self, tile: usize) {
        self.0[tile / 64] |= 1 << (tile % 64);
    }

    pub fn remove(&mut self, tile: usize) {
        self.0[tile / 64] &= !(1 << (tile % 64));
    }

    /// The set or nothing, without a branch that could be mispredicted.
    pub fn only_if(self, condition: bool) -> Self {
        let mask = u64::from(condition).wrapping_neg();
        Self(self.0.map(|word| word & mask))
    }

    pub fn is_empty(&self) -> bool {
        !self.intersects(self)
    }

    pub fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |shared, (a, b)| shared | a & b) != 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn hash(&self) -> u32 {
        let mix = |hash: u64, word: &u64| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        self.0.iter().fold(1, mix) as u32
    }

    /// Goes through the members in ascending order, removing the `successors` of each that remains.
    #[inline(always)]
    pub fn without_successors<'a>(mut self, successors: impl Fn(usize) -> &'a Self) -> Self {
        let mut kept = Self::EMPTY;
        for index in 0..WORDS {
            let mut word = self.0[index];
            while word != 0 {
                let struck = successors(index * 64 + word.trailing_zeros() as usize);
                kept.0[index] |= word & word.wrapping_neg();
                word &= (word - 1) & !struck.0[index];
                self = self - *struck;
            }
        }
        kept
    }

    /// The members, in ascending order.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let tile = index * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(tile)
        })
    }
}

/// The derived comparison would call `memcmp`.
impl<const WORDS: usize> PartialEq for Bits<WORDS> {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |differing, (a, b)| differing | a ^ b) == 0
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(tiles: I) -> Self {
        let mut set = Self::EMPTY;
        tiles.into_iter().for_each(|tile| set.insert(tile));
        set
    }
}
