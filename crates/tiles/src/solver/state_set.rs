use std::hint::{black_box, select_unpredictable};

use super::backlinks::Link;
use super::bits::Bits;
use super::graph::State;

const PREFETCHED: usize = 32;

/// One level of a search: the distinct states that lie the same number of moves from the start.
#[derive(Default)]
pub struct StateSet<const WORDS: usize> {
    pub states: Vec<State<WORDS>>,
    /// How each state was first reached.
    pub links: Vec<Link>,
    /// Open addressing, at most half full. It is empty in an unindexed set.
    table: Vec<Slot>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    hash: u32,
    /// The state's index plus one; zero marks an empty slot.
    number: u32,
}

impl<const WORDS: usize> StateSet<WORDS> {
    /// A set of these states, in which [`has`](Self::has) finds nothing.
    pub fn unindexed(states: Vec<State<WORDS>>) -> Self {
        Self { states, ..Self::default() }
    }

    /// Keeps only these states, given by ascending index, and drops the index.
    pub fn keep(&mut self, kept: &[u32]) {
        for (to, &from) in kept.iter().enumerate() {
            self.states[to] = self.states[from as usize];
        }
        self.states.truncate(kept.len());
        self.table.clear();
    }

    pub fn is_indexed(&self) -> bool {
        !self.table.is_empty()
    }

    /// Whether a state has exactly these tiles left.
    pub fn has(&self, left: &Bits<WORDS>) -> bool {
        self.is_indexed() && self.empty_slot(left, left.hash()).is_none()
    }

    /// Empties the set, keeping its memory, to take about this many states.
    pub fn reset(&mut self, expected: usize) {
        self.states.clear();
        self.links.clear();
        self.table.clear();
        self.table.resize((expected * 2).next_power_of_two(), Slot::default());
    }

    /// Adds the states that are new, each with its link.
    pub fn extend(&mut self, states: &[State<WORDS>], mut links: impl Iterator<Item = Link>) {
        for run in states.chunks(PREFETCHED) {
            while (self.states.len() + run.len()) * 2 > self.table.len() {
                self.grow();
            }
            let mut hashes = [0; PREFETCHED];
            hashes.iter_mut().zip(run).for_each(|(hash, state)| *hash = state.left.hash());
            self.prefetch(&hashes[..run.len()]);
            for ((state, hash), link) in run.iter().zip(hashes).zip(&mut links) {
                self.insert(state, hash, link);
            }
        }
    }

    /// Reads what the inserts will read, so that their cache misses overlap.
    fn prefetch(&self, hashes: &[u32]) {
        let mask = self.table.len() - 1;
        for &hash in hashes {
            let slot = self.table[hash as usize & mask];
            let number = select_unpredictable(slot.hash == hash, slot.number, 0);
            black_box(self.states.get(number.saturating_sub(1) as usize).map(|state| state.left));
        }
    }

    /// Adds a state unless it is there.
    fn insert(&mut self, state: &State<WORDS>, hash: u32, link: Link) {
        if let Some(at) = self.empty_slot(&state.left, hash) {
            self.states.push(*state);
            self.links.push(link);
            self.table[at] = Slot { hash, number: self.states.len() as u32 };
        }
    }

    /// The slot for a state that is new. The hash only finds a candidate; whole sets are compared.
    #[inline(always)]
    fn empty_slot(&self, left: &Bits<WORDS>, hash: u32) -> Option<usize> {
        let mask = self.table.len() - 1;
        let mut at = hash as usize & mask;
        while let slot @ Slot { number: 1.., .. } = self.table[at] {
            if slot.hash == hash && self.states[slot.number as usize - 1].left == *left {
                return None;
            }
            at = (at + 1) & mask;
        }
        Some(at)
    }

    #[cold]
    fn grow(&mut self) {
        let mut table = vec![Slot::default(); (self.table.len() * 2).max(64)];
        let mask = table.len() - 1;
        for &slot in self.table.iter().filter(|slot| slot.number != 0) {
            let mut at = slot.hash as usize & mask;
            while table[at].number != 0 {
                at = (at + 1) & mask;
            }
            table[at] = slot;
        }
        self.table = table;
    }
}
