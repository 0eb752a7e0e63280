//! For tests: small positions, and a search that skips nothing.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::graph::{CoverGraph, State};
use crate::{Deal, Place, Position, Shape};

/// At most 42 tiles, some of them picked or moved out.
pub fn random_position(seed: u64) -> Position {
    let rng = &mut Pcg64::seed_from_u64(seed);
    let (tiles, kinds) = (3 * rng.random_range(4..=14), rng.random_range(3..=10));
    let place = |z| Place::new(rng.random_range(0..28), rng.random_range(0..12), z);
    let shape = Arc::new(Shape::new((0..tiles).map(place).collect()).unwrap());
    let mut numbers: Vec<i64> = (0..tiles).map(|at| i64::from(at / 3 % kinds)).collect();
    numbers.shuffle(rng);
    let mut position = Position::new(&Deal::new(shape, rng.random_range(3..=9), numbers).unwrap());
    for made in 0..rng.random_range(0..position.slots()) {
        position.pick(position.pickable().choose(rng).unwrap()).unwrap();
        if made == 2 && rng.random() {
            position.move_out().ok();
        }
    }
    position
}

/// Tries every order of single tiles.
pub struct BruteForce<'a> {
    graph: &'a CoverGraph<4>,
    verdicts: BTreeMap<u64, (State<4>, bool)>,
}

impl<'a> BruteForce<'a> {
    pub fn new(graph: &'a CoverGraph<4>) -> Self {
        Self { graph, verdicts: BTreeMap::new() }
    }

    pub fn wins(&mut self, state: &State<4>) -> bool {
        let (graph, left) = (self.graph, state.left);
        let key = left.iter().map(|tile| 1 << tile).sum();
        if let Some(&(_, wins)) = self.verdicts.get(&key) {
            return wins;
        }
        let free = left.iter().filter(|&tile| !graph.tiles[tile].blockers.intersects(&left));
        let mut nexts = free.map(|tile| graph.take(state, tile));
        let wins = left.is_empty()
            || nexts.any(|next| next.tray.load <= graph.capacity && self.wins(&next));
        self.verdicts.insert(key, (*state, wins));
        wins
    }

    /// The states judged so far, and whether each wins.
    pub fn seen(&self) -> Vec<(State<4>, bool)> {
        self.verdicts.values().copied().collect()
    }
}
