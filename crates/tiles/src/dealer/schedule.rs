//! The order in which a draft picks its tiles.

use std::cmp::Reverse;

use rand::RngExt;

use crate::TileId;
use crate::players::{CoverGraph, Frontier, Rng, SlotSet, slots_of};

/// A tile is due at the latest this many picks after it last lost a cover. One that lay free for
/// long would be taken for part of an earlier triple of its kind.
const LONGEST_WAIT: usize = 9;
/// How many picks early a covered tile may be dug out, if its triple is to have one.
const DIG_LEAD: usize = 6;

/// Offers the free tiles in the order in which they should go, so that each triple is in sight when
/// it begins.
pub(super) struct Schedule<'a> {
    graph: &'a CoverGraph,
    frontier: Frontier,
    /// By tile id: the pick at which it is due, and the pick at which it last lost a cover.
    due: Vec<usize>,
    uncovered_at: Vec<usize>,
    picks: usize,
    /// The tiles that were in sight when the triple began.
    in_sight: SlotSet,
    /// The tiles that were chosen to go next.
    dig: SlotSet,
    wants_covered: bool,
}

impl<'a> Schedule<'a> {
    pub fn new(graph: &'a CoverGraph, rng: &mut Rng) -> Self {
        Self {
            graph,
            frontier: Frontier::new(graph),
            due: due_by_depth(graph, rng),
            uncovered_at: vec![0; graph.covers.len()],
            picks: 0,
            in_sight: 0,
            dig: 0,
            wants_covered: false,
        }
    }

    /// With `wants_covered`, the triple should include a tile that is readable but not yet free.
    pub fn begin_triple(&mut self, wants_covered: bool) {
        (self.in_sight, self.dig) = (self.frontier.occupied(), 0);
        self.wants_covered = wants_covered;
    }

    /// The free tiles, best first, for a triple that needs this many more.
    pub fn free_tiles(&mut self, needed: u32) -> Vec<TileId> {
        if self.dig == 0 {
            self.dig = self.soonest_dig(if self.wants_covered { needed } else { 1 });
            self.wants_covered &= self.dig.count_ones() < 2;
        }
        let mut free: Vec<usize> = self.frontier.free().collect();
        free.sort_by_key(|&slot| {
            (Reverse(self.dig >> slot & 1), Reverse(self.in_sight >> slot & 1), self.due(slot))
        });
        free.into_iter().map(|slot| self.frontier.tile(slot)).collect()
    }

    /// Only on a very wide board can a free tile be out of its reach.
    pub fn can_pick(&self, id: TileId) -> bool {
        self.frontier.set_of(id) != 0
    }

    pub fn pick(&mut self, id: TileId) {
        let picked = self.frontier.set_of(id);
        self.frontier.remove(self.graph, picked);
        (self.in_sight, self.dig) = (self.in_sight & !picked, self.dig & !picked);
        self.picks += 1;
        for lower in self.graph.supports(id) {
            self.uncovered_at[lower.index()] = self.picks;
        }
    }

    fn soonest_dig(&self, most_picks: u32) -> SlotSet {
        let digs = slots_of(self.in_sight).map(|slot| self.frontier.dig(slot));
        let due = |&dig: &SlotSet| {
            let picks = dig.count_ones() as usize;
            let mean = slots_of(dig).map(|slot| self.due(slot)).sum::<usize>() / picks;
            if picks == 1 { mean + DIG_LEAD } else { mean }
        };
        digs.filter(|dig| dig.count_ones() <= most_picks).min_by_key(due).unwrap_or(0)
    }

    fn due(&self, slot: usize) -> usize {
        let tile = self.frontier.tile(slot).index();
        self.due[tile].min(self.uncovered_at[tile] + LONGEST_WAIT)
    }
}

/// A tile halfway down its pile is due halfway through the game, so that the piles run out together
/// and the game does not end on one tall stack.
fn due_by_depth(graph: &CoverGraph, rng: &mut Rng) -> Vec<usize> {
    let mut top_down = graph.tiles.clone();
    top_down.sort_by_key(|id| Reverse(graph.places[id.index()].z));
    let (mut over, mut under) = (vec![0; graph.covers.len()], vec![0; graph.covers.len()]);
    for &id in &top_down {
        let depths = graph.resting_on(id).iter().map(|upper| over[upper.index()] + 1);
        over[id.index()] = depths.max().unwrap_or(0);
    }
    for &id in top_down.iter().rev() {
        let heights = graph.supports(id).iter().map(|lower| under[lower.index()] + 1);
        under[id.index()] = heights.max().unwrap_or(0);
    }
    let picks = graph.tiles.len().max(1) as u32;
    let due = |(over, under): (u32, u32)| {
        ((over * picks + rng.random_range(0..picks)) / (over + under + 1)) as usize
    };
    over.into_iter().zip(under).map(due).collect()
}
