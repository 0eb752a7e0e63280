//! The order in which a draft picks its tiles.

use std::cmp::Reverse;

use rand::RngExt;

use crate::players::{CoverGraph, Frontier, Reach, Rng, SlotSet, Tray, slots_of};
use crate::sort::CompactSort;
use crate::{Hold, Kind, TileId};

/// A tile is due at the latest this many picks after it last lost a cover. One that lay free for
/// long would be taken for part of an earlier triple of its kind.
const LONGEST_WAIT: usize = 9;
/// How many picks early a covered tile may be dug out, if its triple is to have one.
const DIG_LEAD: usize = 6;
/// A lock's keys are due once it has lain uncovered for this many picks, or fewer tiles than this
/// are left to pick from.
const LOCK_WAIT: usize = 12;
const FEW_PICKABLE: usize = 4;

/// Offers the free tiles in the order in which they should go, so that each triple is in sight when
/// it begins.
pub(super) struct Schedule<'a> {
    graph: &'a CoverGraph,
    frontier: Frontier,
    reach: Reach,
    tray: Tray,
    /// The tile that must follow the other tile of its rope.
    pulled: Option<TileId>,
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
        let (frontier, mut reach) = (Frontier::new(graph), Reach::EMPTY);
        reach.update(graph, &frontier, graph.tray, |_, _| false);
        Self {
            graph,
            frontier,
            reach,
            tray: graph.tray,
            pulled: None,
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
        (self.in_sight, self.dig) = (self.reach.open(self.graph, &self.frontier, self.tray), 0);
        self.wants_covered = wants_covered;
    }

    /// The free tiles, best first, for a triple that needs this many more. A rope is best as a triple's
    /// last pick, where its two tiles get different faces.
    pub fn free_tiles(&mut self, needed: u32) -> Vec<TileId> {
        if let Some(pulled) = self.pulled {
            return vec![pulled];
        }
        if self.dig == 0 {
            self.dig = self.soonest_dig(if self.wants_covered { needed } else { 1 });
            self.wants_covered &= self.dig.count_ones() < 2;
        }
        let mut free: Vec<usize> = self.reach.pickable().collect();
        free.sort_by_key(|&slot| {
            let in_sight = self.in_sight >> slot & 1;
            let turn = match self.reach.roped() >> slot & 1 {
                0 => 2 - (self.dig >> slot & 1),
                _ if needed == 1 && in_sight == 1 => 0,
                _ => 3,
            };
            (turn, Reverse(in_sight), self.due(slot))
        });
        free.into_iter().map(|slot| self.frontier.tile(slot)).collect()
    }

    /// The kind of the keys that a lock has waited for long enough.
    pub fn keys_due(&self) -> Option<Kind> {
        let due = |slot: usize| {
            let id = self.frontier.tile(slot);
            let hold @ &Hold::Lock { kind } = self.graph.hold(id)? else { return None };
            let is_uncovered = self.frontier.dig(slot) == 1 << slot;
            let is_due = is_uncovered && self.picks >= self.uncovered_at[id.index()] + LOCK_WAIT
                || self.reach.pickable().count() < FEW_PICKABLE;
            (is_due && self.tray.is_awaited_by(hold)).then_some(kind)
        };
        self.graph.is_twisted().then(|| slots_of(self.frontier.occupied()).find_map(due))?
    }

    /// Only on a very wide board can a free tile be out of its reach.
    pub fn can_pick(&self, id: TileId) -> bool {
        self.frontier.set_of(id) != 0
    }

    /// `tray` has the tile in it already.
    pub fn pick(&mut self, id: TileId, tray: Tray) {
        let picked = self.frontier.set_of(id);
        self.frontier.remove(self.graph, picked);
        self.reach.update(self.graph, &self.frontier, tray, |_, _| false);
        self.tray = tray;
        self.pulled = match self.graph.hold(id) {
            Some(&Hold::Rope { other }) if self.can_pick(other) => Some(other),
            _ => None,
        };
        (self.in_sight, self.dig) = (self.in_sight & !picked, self.dig & !picked);
        self.picks += 1;
        for lower in self.graph.supports(id) {
            self.uncovered_at[lower.index()] = self.picks;
        }
    }

    fn soonest_dig(&self, most_picks: u32) -> SlotSet {
        let digs = slots_of(self.in_sight).map(|slot| self.reach.dig(slot));
        let due = |&dig: &SlotSet| {
            let picks = dig.count_ones() as usize;
            let mean = slots_of(dig).map(|slot| self.due(slot)).sum::<usize>() / picks;
            if picks == 1 { mean + DIG_LEAD } else { mean }
        };
        let fits = |dig: &SlotSet| dig.count_ones() <= most_picks && dig & self.reach.roped() == 0;
        digs.filter(fits).min_by_key(due).unwrap_or(0)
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
    top_down.compact_sort_by_key(|id| Reverse(graph.places[id.index()].z));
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
