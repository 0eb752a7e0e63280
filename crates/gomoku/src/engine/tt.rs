//! The transposition table, and the entries that the search keeps in it.

use super::score::{MIN_WIN, shift_win_distance};
use crate::grid::Cell;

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

    pub fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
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

/// Enough for a search of `nodes` positions, and no more, since clearing a table takes time.
pub fn bytes_for(nodes: u64) -> usize {
    (nodes.clamp(1 << 8, 1 << 20) as usize).next_power_of_two() * 16
}

/// What is known of a position's score.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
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

#[derive(Clone, Copy, Default)]
pub struct TtEntry {
    /// With no best move, this is the default cell, which lies in the wall.
    pub best: Cell,
    pub eval: i16,
    /// A win or a loss is counted from this position, not from the root.
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
}

impl TtEntry {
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
