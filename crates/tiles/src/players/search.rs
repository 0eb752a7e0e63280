//! A careful player's choice: a beam search over whole triples in sight.

use std::cmp::Reverse;

use rand::Rng as _;

use super::frontier::{DEEPEST_DIG, Frontier, SLOTS, SlotSet, slots_of};
use super::{CarefulPlayer, CoverGraph, KindSet, Rng, Taste, Tray};
use crate::limits::MAX_KINDS;
use crate::{Kind, TileId};

/// Between plans that leave the same tray, each further triple is worth this much.
const TRIPLE_BONUS: i32 = 10;
/// What a guess gains for each tile of its kind in the tray, and for each that is free.
const GUESS_HELD: i32 = 3_000;
const GUESS_FREE: i32 = 1_000;

/// A plan of one or more triples.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The index of the plan without its last triple. The empty plan is at 0.
    pub parent: usize,
    /// Of the last triple.
    pub kind: Kind,
    pub taken: SlotSet,
    pub tray: Tray,
    pub score: i32,
    /// The mean worth of the first triple's picks, which are the only ones that will be made.
    worth: i32,
}

/// What the player sees at one turn, and the buffers that every turn reuses.
pub(super) struct Search<'a> {
    graph: &'a CoverGraph,
    /// By tile id: the square root of the number of tiles beneath it, in hundredths.
    heights: Vec<i32>,
    /// By slot.
    kinds: [Kind; SLOTS],
    worths: [i32; SLOTS],
    of_kind: [SlotSet; MAX_KINDS],
    /// The kinds with tiles enough in sight to finish a triple.
    finishable: KindSet,
    pub nodes: Vec<Node>,
    ordered: Vec<usize>,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a CoverGraph) -> Self {
        let root = |&height: &u16| (10_000 * i32::from(height)).isqrt();
        Self {
            graph,
            heights: graph.heights.iter().map(root).collect(),
            kinds: [Kind(0); SLOTS],
            worths: [0; SLOTS],
            of_kind: [0; MAX_KINDS],
            finishable: KindSet::default(),
            nodes: Vec::new(),
            ordered: Vec::new(),
        }
    }

    /// Reads the faces of the frontier. No other face is ever looked at.
    pub fn look(&mut self, frontier: &Frontier, faces: &[Kind], taste: &Taste, rng: &mut Rng) {
        let mut noise = [0; SLOTS];
        rng.fill_bytes(&mut noise);
        self.of_kind = [0; MAX_KINDS];
        for slot in slots_of(frontier.occupied()) {
            if taste.deepest_dig < DEEPEST_DIG
                && frontier.dig(slot).count_ones() > taste.deepest_dig
            {
                continue;
            }
            let tile = frontier.tile(slot).index();
            self.kinds[slot] = faces[tile];
            self.of_kind[faces[tile].index()] |= 1 << slot;
            self.worths[slot] = self.heights[tile] * taste.height_percent / 100
                + ((i32::from(noise[slot]) * taste.noise) >> 8);
        }
    }

    /// Fills [`Self::nodes`] and returns the best one's index; `None` if no triple can be finished.
    pub fn run(
        &mut self,
        frontier: &Frontier,
        tray: Tray,
        player: &CarefulPlayer,
    ) -> Option<usize> {
        for (kind, &tiles) in (0..).map(Kind).zip(&self.of_kind) {
            self.finishable.set(kind, without_lowest(tiles, 2 - tray.count(kind)) != 0);
        }
        self.nodes.clear();
        self.nodes.push(Node { parent: 0, kind: Kind(0), taken: 0, tray, score: 0, worth: 0 });
        let (mut beam, mut best) = (0..1, None::<usize>);
        let most_bonus = TRIPLE_BONUS * (i32::from(player.depth) - 1);
        for step in 0..i32::from(player.depth) {
            let longer = self.nodes.len();
            for parent in beam {
                // Not even an empty tray would make this plan the best.
                let ceiling = self.nodes[parent].worth + most_bonus;
                if best.is_none_or(|best| ceiling > self.nodes[best].score) {
                    self.extend(frontier, parent, step, longer, &player.taste);
                }
            }
            let Some(leader) = self.nodes.get(longer) else { break };
            if best.is_none_or(|best| leader.score > self.nodes[best].score) {
                best = Some(longer);
            }
            beam = longer..self.nodes.len();
        }
        best
    }

    /// The picks of a plan's first triple.
    pub fn first_picks(&self, mut node: usize) -> SlotSet {
        while self.nodes[node].parent != 0 {
            node = self.nodes[node].parent;
        }
        self.nodes[node].taken
    }

    /// With no triple in sight: the free tile whose kind is nearest to one.
    pub fn guess(&self, frontier: &Frontier, tray: Tray) -> SlotSet {
        let free = frontier.free().fold(0, |free: SlotSet, slot| free | 1 << slot);
        let worth = |&slot: &usize| {
            let kind = self.kinds[slot];
            let alike = (self.of_kind[kind.index()] & free).count_ones() as i32;
            GUESS_HELD * i32::from(tray.count(kind)) + GUESS_FREE * alike + self.worths[slot]
        };
        slots_of(free).max_by_key(worth).map_or(0, |slot| 1 << slot)
    }

    /// These tiles in the order in which they are picked: from the top down.
    pub fn in_order(
        &mut self,
        frontier: &Frontier,
        picks: SlotSet,
    ) -> impl Iterator<Item = TileId> {
        self.sort(frontier, picks);
        self.ordered.iter().map(|&slot| frontier.tile(slot))
    }

    fn sort(&mut self, frontier: &Frontier, picks: SlotSet) {
        self.ordered.clear();
        self.ordered.extend(slots_of(picks));
        self.ordered.sort_unstable_by_key(|&slot| {
            let id = frontier.tile(slot);
            (Reverse(self.graph.places[id.index()].z), id)
        });
    }

    /// Adds each plan of one more triple to the beam that starts at index `beam`.
    fn extend(
        &mut self,
        frontier: &Frontier,
        parent: usize,
        step: i32,
        beam: usize,
        taste: &Taste,
    ) {
        let before = self.nodes[parent];
        for kind in self.finishable.iter() {
            let Some(taken) = self.with_triple(frontier, &before, kind) else { continue };
            let picks = taken & !before.taken;
            let Some(tray) = self.tray_after(frontier, before.tray, picks) else { continue };
            let worth = if step == 0 { self.mean_worth(picks) } else { before.worth };
            let score = worth - taste.cost(tray) + TRIPLE_BONUS * step;
            self.insert(Node { parent, kind, taken, tray, score, worth }, beam, taste.beam_width);
        }
    }

    /// A plan's tiles and those that finish this kind, taking the nearest tile each time.
    fn with_triple(&self, frontier: &Frontier, plan: &Node, kind: Kind) -> Option<SlotSet> {
        let (mut left, mut taken) = (self.of_kind[kind.index()] & !plan.taken, plan.taken);
        let needed = 3 - plan.tray.count(kind);
        let last = without_lowest(left, needed - 1);
        if last == 0 {
            return None;
        }
        if last.is_power_of_two() {
            return Some(slots_of(left).fold(taken, |taken, slot| taken | frontier.dig(slot)));
        }
        for _ in 0..needed {
            let distance = |&slot: &usize| {
                ((frontier.dig(slot) & !taken).count_ones(), Reverse(self.worths[slot]))
            };
            let nearest = slots_of(left).min_by_key(distance)?;
            left &= !(1 << nearest);
            taken |= frontier.dig(nearest);
        }
        Some(taken)
    }

    /// `None` if these picks, which finish a triple, fill the tray on the way.
    fn tray_after(&mut self, frontier: &Frontier, before: Tray, picks: SlotSet) -> Option<Tray> {
        let mut tray = before;
        if picks.count_ones() <= u32::from(tray.room()) {
            slots_of(picks).for_each(|slot| tray.add(self.kinds[slot]));
            return Some(tray);
        }
        self.sort(frontier, picks);
        let fits = self.ordered.iter().all(|&slot| {
            tray.add(self.kinds[slot]);
            !tray.is_full()
        });
        fits.then_some(tray)
    }

    fn mean_worth(&self, picks: SlotSet) -> i32 {
        slots_of(picks).map(|slot| self.worths[slot]).sum::<i32>() / picks.count_ones() as i32
    }

    /// Keeps the beam sorted, best first, with one plan for each set of tiles.
    fn insert(&mut self, node: Node, beam: usize, width: usize) {
        if let Some(same) = self.nodes[beam..].iter().position(|other| other.taken == node.taken) {
            if self.nodes[beam + same].score >= node.score {
                return;
            }
            self.nodes.remove(beam + same);
        }
        let rank = self.nodes[beam..].partition_point(|other| other.score >= node.score);
        if rank < width {
            self.nodes.insert(beam + rank, node);
            self.nodes.truncate(beam + width);
        }
    }
}

fn without_lowest(set: SlotSet, count: u8) -> SlotSet {
    (0..count).fold(set, |set, _| set & set.wrapping_sub(1))
}
