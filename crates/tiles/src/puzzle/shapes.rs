//! Symmetric shapes in which a quarter of every face shows.
//!
//! A shape grows from its free tiles downward, in strands: each new tile slides under the one
//! before, half a tile further on. Nothing is ever laid on top, so what shows once always shows.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::board::{TileSet, bit, tiles_of};
use crate::players::Rng;
use crate::rules::sight::{shadow, shows_face};
use crate::{Place, TILE_SIZE};

const STEP: i32 = TILE_SIZE / 2;
const STRAIGHT: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
/// Quarter tiles of table for each tile, which leaves a little room between strands.
const ROOM: i32 = 4;
const FEWEST_FREE: usize = 4;
const MOST_FREE: usize = 6;
const ONWARD_PERCENT: u32 = 75;
const TRIES_PER_TILE: usize = 3;
/// In half tiles, so that tiles are large on a phone.
const MOST_WIDTH: i32 = 12;
/// The least rough of this many shapes is taken.
const CANDIDATES: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symmetry {
    Mirror,
    TwoMirrors,
    HalfTurn,
    QuarterTurn,
}

/// Places for `count` tiles or three more, in place order.
pub(super) fn grow(count: usize, rng: &mut Rng) -> Vec<Place> {
    use Symmetry::*;
    let symmetries = [Mirror, Mirror, Mirror, TwoMirrors, TwoMirrors, HalfTurn, QuarterTurn];
    loop {
        let symmetry = symmetries[rng.random_range(0..symmetries.len())];
        // In half tiles. An even width has room for tiles on the axis.
        let room = ROOM * count as i32;
        let width = ((room.isqrt() + 1) / 2 * 2).min(MOST_WIDTH);
        let height = if symmetry == QuarterTurn { width } else { (room + width - 1) / width };
        let corner = (STEP * (width - 2), STEP * (height - 2));
        let candidate = |_| {
            let mut pile = Pile { symmetry, corner, places: Vec::new(), blockers: Vec::new() };
            pile.fill(count, rng).map(|()| pile)
        };
        if let Some(best) = (0..CANDIDATES).filter_map(candidate).min_by_key(Pile::roughness) {
            return best.settled();
        }
    }
}

struct Pile {
    symmetry: Symmetry,
    /// The greatest `x` and `y` of a place.
    corner: (i32, i32),
    /// Each lies under the earlier ones that it overlaps.
    places: Vec<Place>,
    /// For each tile, all that must be picked before it.
    blockers: Vec<TileSet>,
}

impl Pile {
    fn fill(&mut self, count: usize, rng: &mut Rng) -> Option<()> {
        let diagonals = rng.random_range(0..3_u32);
        let mut directions = STRAIGHT.to_vec();
        directions.extend(DIAGONAL.iter().filter(|_| diagonals > 0));
        let (mut strands, mut tries) = (Vec::new(), 0..TRIES_PER_TILE * count);
        while self.places.len() < FEWEST_FREE {
            tries.next()?;
            let mut anywhere = |most: i32| STEP * rng.random_range(0..=most / STEP);
            let head = Place::new(anywhere(self.corner.0), anywhere(self.corner.1), 0);
            if self.add(head, true, MOST_FREE) {
                strands.push((head, *directions.choose(rng)?));
            }
        }
        while self.places.len() < count || !self.places.len().is_multiple_of(3) {
            let turn = tries.next()? % strands.len();
            let (end, onward) = strands[turn];
            directions.shuffle(rng);
            let preferred = rng.random_ratio(ONWARD_PERCENT, 100).then_some(onward);
            let mut steps = preferred.iter().chain(&directions).map(|&(right, down)| {
                (Place::new(end.x + STEP * right, end.y + STEP * down, 0), (right, down))
            });
            strands[turn] = match steps.find(|&(place, _)| self.add(place, false, count + 3)) {
                Some(longer) => longer,
                // A strand that is hemmed in makes way for a branch of any other.
                None => (*self.places.choose(rng)?, onward),
            };
        }
        Some(())
    }

    /// Adds a tile and its images if they fit, and leave no more than `most` tiles.
    fn add(&mut self, place: Place, is_free: bool, most: usize) -> bool {
        let is_inside =
            (0..=self.corner.0).contains(&place.x) && (0..=self.corner.1).contains(&place.y);
        if !is_inside || !self.is_clear(place, is_free) {
            return false;
        }
        let images = self.images(place);
        let is_crossed = |image: &Place| *image != place && image.overlaps(place);
        if images.iter().any(is_crossed) || self.places.len() + images.len() > most {
            return false;
        }
        for image in images {
            let over = self.over(image);
            self.blockers.push(tiles_of(over).fold(over, |all, upper| all | self.blockers[upper]));
            self.places.push(image);
        }
        true
    }

    /// Whether a tile here would show its face, and which tiles lie on it. Where two tiles meet
    /// only under a third, nobody can see which is the higher.
    fn is_clear(&self, place: Place, is_free: bool) -> bool {
        let (over, mut hidden, mut evident) = (self.over(place), 0, 0);
        for upper in tiles_of(over) {
            let cells = shadow(self.places[upper], place);
            if cells & !hidden != 0 {
                evident |= bit(upper) | self.blockers[upper];
            }
            hidden |= cells;
        }
        (over == 0) == is_free && shows_face(place, hidden) && over & !evident == 0
    }

    fn over(&self, place: Place) -> TileSet {
        let over = self.places.iter().enumerate().filter(|(_, other)| other.overlaps(place));
        over.fold(0, |set, (tile, _)| set | bit(tile))
    }

    fn images(&self, Place { x, y, .. }: Place) -> Vec<Place> {
        let (far_x, far_y) = (self.corner.0 - x, self.corner.1 - y);
        let mut images = match self.symmetry {
            Symmetry::Mirror => vec![(x, y), (far_x, y)],
            Symmetry::TwoMirrors => vec![(x, y), (far_x, y), (x, far_y), (far_x, far_y)],
            Symmetry::HalfTurn => vec![(x, y), (far_x, far_y)],
            Symmetry::QuarterTurn => vec![(x, y), (far_y, x), (far_x, far_y), (y, far_x)],
        };
        images.sort_unstable();
        images.dedup();
        images.into_iter().map(|(x, y)| Place::new(x, y, 0)).collect()
    }

    /// Grows with the length of the outline, and with the faces of which only a quarter shows.
    fn roughness(&self) -> usize {
        let (mut cells, mut corners) = (BTreeSet::new(), 0);
        for place in &self.places {
            let quarters = [(0, 0), (STEP, 0), (0, STEP), (STEP, STEP)];
            let shown = quarters.iter().filter(|(x, y)| cells.insert((place.x + x, place.y + y)));
            corners += usize::from(shown.count() == 1);
        }
        let neighbours = |&(x, y): &(i32, i32)| {
            STRAIGHT.map(|(right, down)| (x + STEP * right, y + STEP * down))
        };
        cells.iter().flat_map(neighbours).filter(|cell| !cells.contains(cell)).count() + 3 * corners
    }

    /// Each tile on the lowest layer that is above all that it covers.
    fn settled(self) -> Vec<Place> {
        let mut places = Vec::<Place>::new();
        for place in self.places.into_iter().rev() {
            let below = places.iter().filter(|lower| lower.overlaps(place)).map(|lower| lower.z);
            places.push(Place { z: below.max().unwrap_or(0) + 1, ..place });
        }
        places.sort_unstable_by_key(|place| (place.z, place.y, place.x));
        places
    }
}
