//! The transposition tables of the solver and of the search.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use multiversion::multiversion;
use multiversion::target::match_target;

use super::score::{Evaluation, MAX_EVAL, MIN_WIN, shift_win_distance};
use crate::grid::Cell;

/// An entry takes this many bits of its word, and its age has the rest.
const AGE_SHIFT: u32 = 60;

/// A fixed-size hash table. A new entry always replaces the one in its slot.
pub struct TranspositionTable<T> {
    slots: Vec<(u64, T)>,
}

impl<T: Copy + Default> TranspositionTable<T> {
    /// The largest table within `bytes`.
    pub fn new(bytes: usize) -> Self {
        let slots = (bytes / size_of::<(u64, T)>()).max(1);
        Self { slots: vec![(0, T::default()); 1 << slots.ilog2()] }
    }

    pub fn get(&self, hash: u64) -> Option<T> {
        let (key, value) = self.slots[self.slot(hash)];
        (key == hash).then_some(value)
    }

    pub fn put(&mut self, hash: u64, value: T) {
        let slot = self.slot(hash);
        self.slots[slot] = (hash, value);
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - 1)
    }
}

/// The same for the search, whose threads share it without a lock. A position may have either slot
/// of a bucket, so that a deep result outlasts the shallow ones that come after it.
pub struct SharedTable {
    buckets: Vec<Bucket>,
}

/// A slot holds an entry and the XOR of that with its hash, so one that two threads wrote at once
/// matches no position.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([[AtomicU64; 2]; 2]);

impl Bucket {
    /// Each slot's hash and entry.
    fn load(&self) -> [(u64, u64); 2] {
        self.0.each_ref().map(|[check, word]| {
            let word = word.load(Relaxed);
            (check.load(Relaxed) ^ word, word)
        })
    }
}

impl SharedTable {
    /// The largest table within `bytes`.
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<Bucket>()).max(1);
        Self { buckets: (0..1 << buckets.ilog2()).map(|_: usize| Bucket::default()).collect() }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.buckets.as_slice())
    }

    /// Starts to fetch a position's bucket into the processor's cache.
    pub fn prefetch(&self, hash: u64) {
        prefetch(self.bucket(hash));
    }

    pub fn get(&self, hash: u64) -> Option<TtEntry> {
        let [first, second] = self.bucket(hash).load();
        let (key, word) = if first.0 == hash { first } else { second };
        (key == hash).then(|| TtEntry::unpack(word))
    }

    /// `stones` are those at the root. An entry's depth counts for less with each move since.
    pub fn put(&self, hash: u64, entry: TtEntry, stones: u64) {
        let bucket = self.bucket(hash);
        let [first, second] = bucket.load().map(|(key, word)| {
            let age = stones.wrapping_sub(word >> AGE_SHIFT) % (1 << (u64::BITS - AGE_SHIFT));
            if key == hash { -1 } else { i32::from(TtEntry::unpack(word).depth) >> (age / 2) }
        });
        let [check, word] = &bucket.0[usize::from(second < first)];
        let entry = entry.pack() | stones << AGE_SHIFT;
        check.store(hash ^ entry, Relaxed);
        word.store(entry, Relaxed);
    }

    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[hash as usize & (self.buckets.len() - 1)]
    }
}

#[multiversion(targets("x86_64+sse4.1"))]
fn prefetch(bucket: &Bucket) {
    let fetch = match_target! {
        "x86_64+sse4.1" => std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>,
        _ => |_: *const i8| {},
    };
    fetch(std::ptr::from_ref(bucket).cast());
}

/// Enough for a search of `nodes` positions, and no more, since clearing a table takes time.
pub fn bytes_for(nodes: u64) -> usize {
    (nodes.clamp(1 << 8, 1 << 20) as usize).next_power_of_two() * 16
}

/// What is known of a position's score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    /// Only the static evaluation.
    #[default]
    EvalOnly,
    /// The static evaluation, and that the VCF search found no win.
    NoVcf,
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TtEntry {
    /// With no best move, this is the default cell, which lies in the wall.
    pub best: Cell,
    pub eval: Evaluation,
    /// A win or a loss is counted from this position, not from the root.
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
}

impl TtEntry {
    fn pack(self) -> u64 {
        let fields = [
            (self.best.index() as u64, 10),
            ((self.eval.score + MAX_EVAL) as u64, 13),
            (self.eval.rise.into(), 5),
            (self.eval.fall.into(), 5),
            ((self.score as u16).into(), 16),
            (self.depth.into(), 8),
            (self.bound as u64, 3),
        ];
        fields.iter().rev().fold(0, |word, (field, bits)| word << bits | field)
    }

    #[inline(always)]
    fn unpack(mut word: u64) -> Self {
        let mut take = |bits: u32| {
            let field = word % (1 << bits);
            word >>= bits;
            field
        };
        Self {
            best: Cell::at(take(10) as usize, 0),
            eval: Evaluation {
                score: take(13) as i32 - MAX_EVAL,
                rise: take(5) as u8,
                fall: take(5) as u8,
            },
            score: take(16) as i16,
            depth: take(8) as u8,
            bound: match take(3) {
                0 => Bound::EvalOnly,
                1 => Bound::NoVcf,
                2 => Bound::Exact,
                3 => Bound::Lower,
                _ => Bound::Upper,
            },
        }
    }

    /// The score at `ply`, if its bound allows a cutoff for the window from `alpha` to `beta`.
    pub fn usable_score(self, alpha: i32, beta: i32, ply: i32) -> Option<i32> {
        let score = shift_win_distance(self.score.into(), -ply);
        let conclusive = match self.bound {
            Bound::EvalOnly | Bound::NoVcf => false,
            Bound::Exact => true,
            Bound::Lower => score >= beta || score > MIN_WIN,
            Bound::Upper => score <= alpha || score < -MIN_WIN,
        };
        conclusive.then_some(score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(depth: u8) -> TtEntry {
        let eval = Evaluation { score: -MAX_EVAL, rise: 31, fall: 1 };
        TtEntry { best: Cell::at(26, 26), eval, score: -29_999, depth, bound: Bound::Upper }
    }

    #[test]
    fn a_deep_entry_outlasts_shallow_ones_until_it_is_old() {
        let table = SharedTable::new(0);
        table.put(1, entry(40), 30);
        (2..9).for_each(|hash| table.put(hash, entry(6), 32));
        assert_eq!([1, 7, 8].map(|hash| table.get(hash)), [Some(entry(40)), None, Some(entry(6))]);
        (9..11).for_each(|hash| table.put(hash, entry(6), 40));
        assert_eq!(table.get(1), None);
    }
}
