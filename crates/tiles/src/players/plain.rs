//! The yardstick of difficulty: a player who sees only the free tiles and the tray.
//!
//! It takes the free tile of the highest worth. With `held` tiles of its kind in the tray and
//! `showing` free, a tile is worth `10,000 + 1,000 × held` if its triple can be finished now, and
//! otherwise `300 × held + 100 × showing`. Ties go to the higher pile: add `3 × √(tiles beneath)`
//! and a random amount below 8.

use rand::Rng;

use super::{Dice, Pile, Tray};
use crate::limits::MAX_KINDS;
use crate::{Kind, TileId};

/// One point of worth. Whole numbers keep play the same on every device.
const POINT: i64 = 1 << 16;
const NOISE: i64 = 8 * POINT;
/// A kind's rank counts hundreds of points.
const RANK: i64 = 100 * POINT;
const READY_RANK: i16 = 100;

/// How one game went.
#[derive(Clone, Copy)]
#[expect(dead_code, reason = "the tuner will read them")]
pub(crate) struct Play {
    pub won: bool,
    pub picks: usize,
    /// The picks made before the first with no triple in reach.
    pub first_stall: usize,
    /// The work done: picks made and tiles weighed.
    pub steps: u64,
}

pub(crate) struct PlainPlayer<'a> {
    pile: &'a Pile,
    opening: Vec<TileId>,
    /// What each tile is worth for the pile beneath it.
    digs: Vec<i64>,
    /// How many ranks a higher pile and luck can make up for: none, except on towering boards.
    reach: i16,
    covers: Vec<u16>,
    free: [Vec<TileId>; MAX_KINDS],
    showing: [i16; MAX_KINDS],
    picks: Vec<TileId>,
}

impl<'a> PlainPlayer<'a> {
    pub fn new(pile: &'a Pile) -> Self {
        let dig = |&height: &u16| (9 * i64::from(height) * POINT * POINT).isqrt();
        let digs: Vec<i64> = pile.heights.iter().map(dig).collect();
        Self {
            pile,
            opening: pile.free().collect(),
            reach: ((digs.iter().max().unwrap_or(&0) + NOISE) / RANK) as i16,
            digs,
            covers: pile.covers.clone(),
            free: Default::default(),
            showing: [0; MAX_KINDS],
            picks: Vec::new(),
        }
    }

    /// The picks of the last game.
    pub fn picks(&self) -> &[TileId] {
        &self.picks
    }

    pub fn play(&mut self, faces: &[Kind], dice: &mut Dice) -> Play {
        self.set_up(faces);
        let mut tray = self.pile.tray;
        let (mut first_stall, mut steps) = (self.pile.tiles.len(), 0);
        while !tray.is_full() && self.picks.len() < self.pile.tiles.len() {
            let ranks = self.ranks(&tray);
            let best = ranks.iter().fold(0, |best, &rank| best.max(rank));
            if best < READY_RANK {
                first_stall = first_stall.min(self.picks.len());
            }
            let (kind, at) = self.choose(&ranks, best, dice, &mut steps);
            self.take(kind, at, faces);
            tray.add(kind);
        }
        let picks = self.picks.len();
        Play { won: !tray.is_full(), picks, first_stall, steps: steps + 8 * picks as u64 }
    }

    fn set_up(&mut self, faces: &[Kind]) {
        self.covers.copy_from_slice(&self.pile.covers);
        self.picks.clear();
        self.free.iter_mut().for_each(Vec::clear);
        for &id in &self.opening {
            self.free[faces[id.index()].index()].push(id);
        }
        self.showing = std::array::from_fn(|kind| self.free[kind].len() as i16);
    }

    /// The worth of each kind, or 0 if none of it is free. Branchless, so that it is vectorised.
    fn ranks(&self, tray: &Tray) -> [i16; MAX_KINDS] {
        let room = i16::from(tray.room());
        std::array::from_fn(|kind| {
            let (held, showing) = (i16::from(tray.counts()[kind]), self.showing[kind]);
            let ready = held.wrapping_add(showing.min(room)) >= 3;
            let rank = if ready { READY_RANK + 10 * held } else { showing.wrapping_add(3 * held) };
            if showing > 0 { rank } else { 0 }
        })
    }

    /// The best tile's kind, and its index among the free tiles of that kind.
    fn choose(
        &self,
        ranks: &[i16; MAX_KINDS],
        best: i16,
        dice: &mut Dice,
        steps: &mut u64,
    ) -> (Kind, usize) {
        let least = (best - self.reach).max(1);
        let mut contenders =
            ranks.iter().rev().fold(0_u32, |set, &rank| set << 1 | u32::from(rank >= least));
        // Worth, kind and index share one number, so that the best is found without a branch.
        let mut choice = 0;
        while contenders != 0 {
            let kind = contenders.trailing_zeros() as usize;
            contenders &= contenders - 1;
            let base = i64::from(ranks[kind]) * RANK;
            for (at, id) in self.free[kind].iter().enumerate() {
                let worth =
                    base + self.digs[id.index()] + (i64::from(dice.next_u32()) & (NOISE - 1));
                choice = choice.max(worth << 24 | (kind << 16 | at) as i64);
            }
            *steps += self.free[kind].len() as u64;
        }
        (Kind((choice >> 16) as u8), usize::from(choice as u16))
    }

    fn take(&mut self, kind: Kind, at: usize, faces: &[Kind]) {
        let id = self.free[kind.index()].swap_remove(at);
        self.showing[kind.index()] -= 1;
        self.picks.push(id);
        self.pile.lift(id, &mut self.covers, |freed| {
            let kind = faces[freed.index()].index();
            self.free[kind].push(freed);
            self.showing[kind] += 1;
        });
    }
}
