//! The classic boards: centred square layers, each half a tile in from the one beneath.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::geometry::HALF_TILE;
use crate::{Place, TILE_SIZE};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Steps {
    /// The side of each layer in tiles, from the bottom up.
    sides: Vec<i32>,
    /// Whether a layer is only its rim.
    hollow: bool,
    /// How many holes fall in each layer.
    holes: Vec<usize>,
    /// How many tiles stay, with holes falling in any layer.
    tiles: Option<usize>,
    /// One of these numbers of tiles is scattered on top, off the grid, each on its own layer.
    loose: Vec<i32>,
}

impl Steps {
    pub fn places(&self, seed: u64) -> Vec<Place> {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let mut places = Vec::new();
        for (index, &side) in self.sides.iter().enumerate() {
            let mut layer = self.square(side, index as i32 + 1);
            layer.shuffle(rng);
            places.extend(layer.into_iter().skip(self.holes.get(index).copied().unwrap_or(0)));
        }
        if let Some(tiles) = self.tiles {
            places.shuffle(rng);
            places.truncate(tiles);
        }
        let reach = self.sides.last().map_or(1, |side| side - 1);
        for above in 1..=self.loose.choose(rng).copied().unwrap_or(0) {
            let mut off_grid =
                || rng.random_range(-reach..reach) * HALF_TILE + rng.random_range(1..HALF_TILE);
            places.push(Place::new(off_grid(), off_grid(), self.sides.len() as i32 + above));
        }
        places
    }

    fn square(&self, side: i32, z: i32) -> Vec<Place> {
        let at = |index: i32| index * TILE_SIZE - (side - 1) * HALF_TILE;
        let on_rim = |index: i32| index == 0 || index == side - 1;
        (0..side)
            .flat_map(|row| (0..side).map(move |column| (column, row)))
            .filter(|&(column, row)| !self.hollow || on_rim(column) || on_rim(row))
            .map(|(column, row)| Place::new(at(column), at(row), z))
            .collect()
    }
}
