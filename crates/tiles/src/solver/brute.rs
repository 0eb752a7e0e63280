//! For tests: small positions, and a search that skips nothing.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::pile::{Pile, State};
use crate::{Deal, Place, Position, Shape};

/// At most 42 tiles, some of them picked or moved out.
pub fn random_position(seed: u64) -> Position {
    let dice = &mut Pcg64::seed_from_u64(seed);
    let (tiles, kinds) = (3 * dice.random_range(4..=14), dice.random_range(3..=10));
    let place = |z| Place::new(dice.random_range(0..28), dice.random_range(0..12), z);
    let shape = Arc::new(Shape::new((0..tiles).map(place).collect()).unwrap());
    let mut numbers: Vec<i64> = (0..tiles).map(|at| i64::from(at / 3 % kinds)).collect();
    numbers.shuffle(dice);
    let mut position = Position::new(&Deal::new(shape, dice.random_range(3..=9), numbers).unwrap());
    for made in 0..dice.random_range(0..position.slots()) {
        position.pick(position.pickable().choose(dice).unwrap()).unwrap();
        if made == 2 && dice.random() {
            position.move_out().ok();
        }
    }
    position
}

/// Tries every order of single tiles.
pub struct BruteForce<'a> {
    pile: &'a Pile<4>,
    verdicts: BTreeMap<u64, (State<4>, bool)>,
}

impl<'a> BruteForce<'a> {
    pub fn new(pile: &'a Pile<4>) -> Self {
        Self { pile, verdicts: BTreeMap::new() }
    }

    pub fn wins(&mut self, state: &State<4>) -> bool {
        let (pile, left) = (self.pile, state.left);
        let key = left.iter().map(|tile| 1 << tile).sum();
        if let Some(&(_, wins)) = self.verdicts.get(&key) {
            return wins;
        }
        let free = left.iter().filter(|&tile| !pile.tiles[tile].blockers.meets(&left));
        let mut nexts = free.map(|tile| pile.take(state, tile));
        let wins = left.is_empty()
            || nexts.any(|next| next.tray.load <= pile.capacity && self.wins(&next));
        self.verdicts.insert(key, (*state, wins));
        wins
    }

    /// The states judged so far, and whether each wins.
    pub fn seen(&self) -> Vec<(State<4>, bool)> {
        self.verdicts.values().copied().collect()
    }
}
