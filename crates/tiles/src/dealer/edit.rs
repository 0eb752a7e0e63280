//! Exchanges of faces that make a deal harder or easier.

use std::ops::Range;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::draft::peel_order;
use crate::limits::MAX_KINDS;
use crate::players::{CoverGraph, Rng, Tray, every_kind};
use crate::{Kind, TileId};

/// Changes faces around one game that was played on them. Fixed faces stay, and so does the number
/// of each kind.
pub(super) struct Editor<'a> {
    pub graph: &'a CoverGraph,
    pub fixed: &'a [Option<Kind>],
    pub faces: &'a mut [Kind],
    /// The game's picks.
    pub picks: &'a [TileId],
    pub rng: &'a mut Rng,
}

impl Editor<'_> {
    /// Harder: breaks up triples in this stretch of the game, by sending faces further down.
    pub fn scramble(&mut self, stretch: Range<usize>, swaps: usize) {
        let route = [self.picks, &peel_order(self.graph, self.picks, self.rng)].concat();
        let reach = 12 + 3 * swaps;
        for _ in 0..swaps {
            let from = self.rng.random_range(stretch.clone());
            if let Some(&other) = route[from..route.len().min(from + reach)].choose(self.rng) {
                self.swap(route[from], other);
            }
        }
    }

    /// Harder: leaves no triple in reach after this many picks. A third tile of a kind changes
    /// faces with the nearest covered tile that would not make one.
    pub fn starve(&mut self, picks: usize, most_swaps: usize) {
        let picks = &self.picks[..picks.min(self.picks.len())];
        let (tray, mut free) = (self.tray_after(picks), self.graph.free_after(picks));
        let mut covered = peel_order(self.graph, picks, self.rng).split_off(free.len());
        covered.retain(|&id| self.is_loose(id));
        let mut in_reach: [usize; MAX_KINDS] =
            std::array::from_fn(|kind| tray.count(Kind(kind as u8)).into());
        free.iter().for_each(|&id| in_reach[self.face(id).index()] += 1);
        free.retain(|&id| self.is_loose(id));
        free.shuffle(self.rng);
        let mut swaps = 0;
        for id in free {
            if swaps == most_swaps || in_reach[self.face(id).index()] < 3 {
                continue;
            }
            let scarce = covered.iter().position(|&id| in_reach[self.face(id).index()] < 2);
            let Some(other) = scarce.map(|at| covered.remove(at)) else { return };
            in_reach[self.face(id).index()] -= 1;
            in_reach[self.face(other).index()] += 1;
            self.swap(id, other);
            swaps += 1;
        }
    }

    /// Harder: starves the player when its tray was fullest in this stretch of the game.
    pub fn tighten(&mut self, stretch: Range<usize>, most_swaps: usize) {
        let mut tray = self.graph.tray;
        let moments = self.picks.iter().zip(1..).map(|(id, picks)| {
            tray.add(self.faces[id.index()]);
            (tray.room(), self.rng.random::<u32>(), picks)
        });
        if let Some((.., picks)) = moments.filter(|(.., picks)| stretch.contains(picks)).min() {
            // The last two picks may have been the start of the triple that saved it.
            let earlier = self.rng.random_range(0..=2);
            self.starve(picks.saturating_sub(earlier), most_swaps);
        }
    }

    /// Easier: a lone tile in the tray that lost the game changes faces with the next tile to come
    /// of another kind in that tray.
    pub fn relieve(&mut self) -> Option<()> {
        let tray = self.tray_after(self.picks);
        let held: Vec<Kind> = tray.kinds().iter().collect();
        let pairs_first = |kind: &Kind| u32::from(tray.count(*kind)).pow(2);
        let wanted = *held.choose_weighted(self.rng, pairs_first).ok()?;
        let lone_first = |kind: &Kind| if *kind == wanted { 0 } else { 4 / pairs_first(kind) };
        let unwanted = *held.choose_weighted(self.rng, lone_first).ok()?;
        let coming = peel_order(self.graph, self.picks, self.rng);
        let shows = |id: TileId, kind| self.face(id) == kind && self.is_loose(id);
        let early = *self.picks.iter().rfind(|&&id| shows(id, unwanted))?;
        let late = *coming.iter().find(|&&id| shows(id, wanted))?;
        self.swap(early, late);
        Some(())
    }

    /// Easier: sorts the faces of the `length` tiles that peel off after this many picks. What the
    /// tray needs comes first, then `run` triples of a kind at a time, then what is left over.
    pub fn regroup(&mut self, picks: usize, length: usize, run: usize) {
        let picks = &self.picks[..picks];
        let tray = self.tray_after(picks);
        let mut places = peel_order(self.graph, picks, self.rng);
        places.retain(|&id| self.is_loose(id));
        places.truncate(length);
        let (mut needed, mut triples, mut left_over) = (Vec::new(), Vec::new(), Vec::new());
        for kind in every_kind() {
            let count = places.iter().filter(|&&id| self.face(id) == kind).count();
            let missing = count.min(usize::from(3 - tray.count(kind)) % 3);
            let odd = (count - missing) % 3;
            needed.push(vec![kind; missing]);
            triples.extend(vec![kind; count - missing - odd].chunks(3 * run).map(<[_]>::to_vec));
            left_over.push(vec![kind; odd]);
        }
        let mut places = places.into_iter();
        for mut groups in [needed, triples, left_over] {
            groups.shuffle(self.rng);
            for (kind, id) in groups.concat().into_iter().zip(&mut places) {
                self.faces[id.index()] = kind;
            }
        }
    }

    fn tray_after(&self, picks: &[TileId]) -> Tray {
        let mut tray = self.graph.tray;
        picks.iter().for_each(|&id| tray.add(self.face(id)));
        tray
    }

    fn swap(&mut self, a: TileId, b: TileId) {
        if self.is_loose(a) && self.is_loose(b) {
            self.faces.swap(a.index(), b.index());
        }
    }

    fn face(&self, id: TileId) -> Kind {
        self.faces[id.index()]
    }

    fn is_loose(&self, id: TileId) -> bool {
        self.fixed[id.index()].is_none()
    }
}
