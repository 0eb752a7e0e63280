//! A beam search for an order of picks that a [`Hand`] survives.

use std::cmp::Reverse;
use std::collections::HashSet;

use rand::{Rng as _, RngExt};

use super::hand::{Clearing, Hand};
use crate::limits::MAX_KINDS;
use crate::players::{CoverGraph, Rng};
use crate::solver::Stop;
use crate::{Kind, TileId};

/// One pick of a line.
#[derive(Clone, Copy)]
pub struct Step {
    pub tile: TileId,
    pub clearing: Option<Clearing>,
    /// The hand after it.
    pub hand: Hand,
}

pub enum BeamResult {
    Won(Vec<Step>),
    /// Every order was tried.
    Hopeless,
    Undecided,
}

#[derive(Clone)]
struct State {
    hand: Hand,
    covers: Vec<u16>,
    free: Vec<TileId>,
    /// The worth of the picks so far, apart from the hand.
    dug: i64,
    /// Stands for the set of tiles picked.
    key: u64,
}

/// A pick from a state of the level before.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    tile: TileId,
    /// Which of the hands that the pick can lead to.
    choice: u8,
}

pub struct Beam<'a> {
    pub graph: &'a CoverGraph,
    pub fixed: &'a [Option<Kind>],
    pub first: Hand,
    pub steps_left: u64,
    pub stop: Stop<'a>,
}

const NARROWEST: usize = 4;
const WIDEST: usize = 2_048;
/// What it costs to keep a state, in picks weighed.
const STEPS_PER_STATE: u64 = 40;

impl Beam<'_> {
    /// Searches ever wider, until there is an answer or the steps run out.
    pub fn widening(mut self, rng: &mut Rng) -> BeamResult {
        let mut width = NARROWEST;
        loop {
            match self.search(width, rng) {
                BeamResult::Undecided if self.steps_left > 0 && !(self.stop)() => {
                    width = WIDEST.min(2 * width);
                }
                outcome => return outcome,
            }
        }
    }

    fn search(&mut self, width: usize, rng: &mut Rng) -> BeamResult {
        // No one eagerness to dig suits every board, so each search draws its own.
        let (per_height, per_freed) = (rng.random_range(4..=24), rng.random_range(4..=24));
        let dig = |&height: &u16| (per_height * per_height * i64::from(height)).isqrt();
        let digs: Vec<i64> = self.graph.heights.iter().map(dig).collect();
        let keys: Vec<u64> = digs.iter().map(|_| rng.next_u64()).collect();
        let gain = |state: &State, tile: TileId| {
            let freed = self.graph.supports(tile).iter().filter(|id| state.covers[id.index()] == 1);
            digs[tile.index()] + per_freed * freed.count() as i64 + (keys[tile.index()] % 4) as i64
        };

        let (covers, free) = (self.graph.covers.clone(), self.graph.free().collect());
        let mut states = vec![State { hand: self.first, covers, free, dug: 0, key: 0 }];
        let (mut trail, mut complete) = (Vec::new(), true);
        for _ in &self.graph.tiles {
            let mut offers = Vec::new();
            for (parent, state) in (0..).zip(&states) {
                let mut worths: [Option<Vec<i64>>; MAX_KINDS + 1] = Default::default();
                for &tile in &state.free {
                    let face = self.fixed[tile.index()];
                    let worths =
                        worths[face.map_or(MAX_KINDS, Kind::index)].get_or_insert_with(|| {
                            state.hand.take(face).map(|(hand, _)| hand.worth()).collect()
                        });
                    let dug = state.dug + gain(state, tile);
                    for (choice, worth) in (0..).zip(worths) {
                        offers.push((dug + *worth, dug, Link { parent, tile, choice }));
                    }
                }
            }
            let per_state = STEPS_PER_STATE + digs.len() as u64 / 64;
            let steps = offers.len() as u64 + per_state * states.len() as u64;
            self.steps_left = self.steps_left.saturating_sub(steps);
            if self.steps_left == 0 || (self.stop)() {
                return BeamResult::Undecided;
            }
            offers.sort_by_key(|&(worth, ..)| Reverse(worth));

            let (mut next, mut links, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
            for (_, dug, link) in offers {
                if next.len() == width {
                    complete = false;
                    break;
                }
                let parent = &states[link.parent as usize];
                let key = parent.key ^ keys[link.tile.index()];
                let Some(Step { hand, .. }) = self.step(parent.hand, link) else { continue };
                if seen.insert((key, hand)) {
                    let mut state = State { hand, dug, key, ..parent.clone() };
                    state.free.retain(|&tile| tile != link.tile);
                    self.graph.lift(link.tile, &mut state.covers, |freed| state.free.push(freed));
                    next.push(state);
                    links.push(link);
                }
            }
            if next.is_empty() {
                return if complete { BeamResult::Hopeless } else { BeamResult::Undecided };
            }
            states = next;
            trail.push(links);
        }
        BeamResult::Won(self.line(&trail))
    }

    fn step(&self, hand: Hand, Link { tile, choice, .. }: Link) -> Option<Step> {
        let (hand, clearing) = hand.take(self.fixed[tile.index()]).nth(choice.into())?;
        Some(Step { tile, clearing, hand })
    }

    /// The steps to the best state of the last level.
    fn line(&self, trail: &[Vec<Link>]) -> Vec<Step> {
        let follow = |at: &mut usize, links: &Vec<Link>| {
            let link = links[*at];
            *at = link.parent as usize;
            Some(link)
        };
        let links: Vec<Link> = trail.iter().rev().scan(0, follow).collect();
        let replay = |hand: &mut Hand, &link: &Link| {
            self.step(*hand, link).inspect(|step| *hand = step.hand)
        };
        links.iter().rev().scan(self.first, replay).collect()
    }
}
