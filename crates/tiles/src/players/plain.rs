//! The yardstick of difficulty: a player who sees only the free tiles and the tray.
//!
//! It finishes a triple if it can, the one that needs the fewest picks. Otherwise it takes the
//! free tile of the highest worth: 300 for each of its kind in the tray and 100 for each that is
//! free. Either way ties go to the higher pile: a tile gains `3 × √(tiles beneath it)` and a random
//! amount below 8.

use rand::Rng as _;

use super::{CoverGraph, KindSet, Rng, Tray};
use crate::limits::MAX_KINDS;
use crate::{Kind, TileId};

/// One point of worth. Whole numbers keep play the same on every device.
const POINT: u64 = 1 << 16;
const NOISE: u64 = 8 * POINT;
/// What a pick costs, in tiles weighed.
const STEPS_PER_PICK: u64 = 8;

/// How one game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub won: bool,
    pub picks: usize,
    /// The picks made before the first with no triple in reach.
    pub first_stall: usize,
    /// The work done: picks made and tiles weighed.
    pub(crate) steps: u64,
}

pub(crate) struct PlainPlayer<'a> {
    graph: &'a CoverGraph,
    opening: Vec<TileId>,
    /// What each tile is worth for the pile beneath it.
    digs: Vec<u64>,
    /// The most that a higher pile and luck can make up for.
    reach: u64,
    covers: Vec<u16>,
    free: FreeTiles,
    picks: Vec<TileId>,
}

/// The free tiles by kind.
#[derive(Default)]
struct FreeTiles {
    of_kind: [Vec<TileId>; MAX_KINDS],
    /// The kinds with more than none, one and two of them.
    more_than: [KindSet; 3],
}

impl FreeTiles {
    fn clear(&mut self) {
        self.of_kind.iter_mut().for_each(Vec::clear);
        self.more_than = Default::default();
    }

    fn add(&mut self, id: TileId, kind: Kind) {
        let tiles = &mut self.of_kind[kind.index()];
        self.more_than[tiles.len().min(2)].set(kind, true);
        tiles.push(id);
    }

    fn remove(&mut self, kind: Kind, at: usize) -> TileId {
        let tiles = &mut self.of_kind[kind.index()];
        let id = tiles.swap_remove(at);
        self.more_than[tiles.len().min(2)].set(kind, tiles.len() > 2);
        id
    }

    /// The kinds whose triples can be finished now in the fewest picks.
    fn ready(&self, tray: &Tray) -> KindSet {
        let (one, two) = (tray.pairs() & self.more_than[0], tray.kinds() & self.more_than[1]);
        match tray.room() {
            _ if !one.is_empty() => one,
            2.. if !two.is_empty() => two,
            3.. => self.more_than[2],
            _ => KindSet::default(),
        }
    }
}

impl<'a> PlainPlayer<'a> {
    pub fn new(graph: &'a CoverGraph) -> Self {
        let dig = |&height: &u16| (9 * u64::from(height) * POINT * POINT).isqrt();
        let digs: Vec<u64> = graph.heights.iter().map(dig).collect();
        Self {
            graph,
            opening: graph.free().collect(),
            reach: digs.iter().max().unwrap_or(&0) + NOISE,
            digs,
            covers: graph.covers.clone(),
            free: FreeTiles::default(),
            picks: Vec::new(),
        }
    }

    /// The picks of the last game.
    pub fn picks(&self) -> &[TileId] {
        &self.picks
    }

    pub fn play(&mut self, faces: &[Kind], rng: &mut Rng) -> Play {
        self.set_up(faces);
        let (mut tray, last) = (self.graph.tray, self.graph.tiles.len());
        let (mut first_stall, mut steps) = (last, 0);
        while !tray.is_full() && self.picks.len() < last {
            let ready = self.free.ready(&tray);
            let (kind, at) = if ready.is_empty() {
                first_stall = first_stall.min(self.picks.len());
                let worth = |kind| self.promise(kind, &tray);
                self.choose(self.promising(&tray), worth, rng, &mut steps)
            } else {
                self.choose(ready, |_| 0, rng, &mut steps)
            };
            let id = self.free.remove(kind, at);
            self.picks.push(id);
            self.graph.lift(id, &mut self.covers, |id| self.free.add(id, faces[id.index()]));
            tray.add(kind);
        }
        let picks = self.picks.len();
        Play {
            won: !tray.is_full(),
            picks,
            first_stall,
            steps: steps + STEPS_PER_PICK * picks as u64,
        }
    }

    fn set_up(&mut self, faces: &[Kind]) {
        self.covers.copy_from_slice(&self.graph.covers);
        self.picks.clear();
        self.free.clear();
        self.opening.iter().for_each(|&id| self.free.add(id, faces[id.index()]));
    }

    /// The worth of a kind whose triple cannot be finished now.
    fn promise(&self, kind: Kind, tray: &Tray) -> u64 {
        let showing = self.free.of_kind[kind.index()].len() as u64;
        (300 * u64::from(tray.count(kind)) + 100 * showing) * POINT
    }

    /// The kinds of which a tile could have the highest worth.
    fn promising(&self, tray: &Tray) -> KindSet {
        let mut kinds = self.free.more_than[0];
        let best = kinds.iter().map(|kind| self.promise(kind, tray)).max().unwrap_or(0);
        for kind in kinds.iter() {
            kinds.set(kind, self.promise(kind, tray) + self.reach >= best);
        }
        kinds
    }

    /// The best tile's kind, and its index among the free tiles of that kind.
    fn choose(
        &self,
        kinds: KindSet,
        worth_of: impl Fn(Kind) -> u64,
        rng: &mut Rng,
        steps: &mut u64,
    ) -> (Kind, usize) {
        // Worth, kind and index share one number, so that the best is found without a branch.
        let mut choice = 0;
        for kind in kinds.iter() {
            let (tiles, worth) = (&self.free.of_kind[kind.index()], worth_of(kind));
            for (at, id) in (0..).zip(tiles) {
                let worth = worth + self.digs[id.index()] + rng.next_u64() % NOISE;
                choice = choice.max(worth << 24 | u64::from(kind.0) << 16 | at);
            }
            *steps += tiles.len() as u64;
        }
        (Kind((choice >> 16) as u8), usize::from(choice as u16))
    }
}
