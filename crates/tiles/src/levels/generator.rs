//! The generator of symmetric boards. It uses whole numbers only, so every device agrees.
//!
//! A seed gives a landscape of mirrored hills and ridges. Each layer takes the highest ground on
//! its own grid, half a tile off the grid beneath, and the hills shift every few layers so that
//! digging turns up new shapes. The pile is compact and its tiles overlap: a board of separate
//! towers hides their next tiles, and one that is wide leaves no room for a trap.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::geometry::{HALF_TILE, fan};
use super::mirror::trim_to_threes;
use crate::sort::CompactSort;
use crate::{Place, TILE_SIZE};

/// How far a tile can lie from the middle, in half tiles, on a board 8 wide and 9 tall.
const WIDEST: i32 = 7;
const TALLEST: i32 = 8;
/// The layers take turns on these grids, in half tiles across and down. Even in a narrow pile, a
/// quarter of each of the top four tiles then shows.
const GRIDS: [Spot; 4] = [(0, 0), (1, 1), (0, 1), (1, 0)];
const LAYERS_PER_STRATUM: i32 = 4;
/// A ridge is measured at this many points along it.
const RIDGE_POINTS: i32 = 12;
/// How much more the outline counts than a stratum's hills.
const STEEPNESS: i32 = 3;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Generator {
    /// About how many tiles there are, those of the blind stacks included.
    tiles: i32,
    layers: i32,
    /// The height of each pair of blind stacks: one below the pile, a second above it.
    #[serde(default)]
    stacks: Vec<i32>,
    /// Fixes the shape, which otherwise follows the deal's seed.
    seed: Option<u64>,
}

/// A point of the right half of the board, in half tiles from the middle.
type Spot = (i32, i32);

impl Generator {
    pub fn places(&self, seed: u64) -> Vec<Place> {
        let rng = &mut Pcg32::seed_from_u64(self.seed.unwrap_or(seed));
        let mut left = self.tiles - 2 * self.stacks.iter().sum::<i32>();
        let reach = self.reach(left);
        let outline = Landscape::new(reach, rng);
        let mut stratum = outline.shifted(rng);
        let mut places: Vec<Place> = Vec::new();
        for z in 1..=self.layers {
            if z % LAYERS_PER_STRATUM == 0 {
                stratum = outline.shifted(rng);
            }
            let layer = layer(z, self.quota(z, left), reach, |spot| {
                let (place, ground) =
                    (place_at(spot, z), outline.depth(spot) + stratum.depth(spot));
                // A tile that rests across the layer beneath lets the tiles under it show.
                let rests = |under: &Place| under.z == z - 1 && place.covers(*under);
                (z > 1 && !places.iter().any(rests), ground)
            });
            left -= layer.len() as i32;
            places.extend(layer);
        }
        self.add_stacks(&mut places);
        trim_to_threes(&mut places);
        places
    }

    /// The room for the pile: enough to leave gaps in its outline, less the rows of the stacks.
    fn reach(&self, tiles: i32) -> Spot {
        let side = (5 * self.quota(1, tiles) / 2).isqrt().max(5);
        (side.min(WIDEST), side.min(TALLEST - self.stacks.len() as i32))
    }

    /// Layer `z`'s share of the tiles left. The top layer is about half of the bottom one.
    fn quota(&self, z: i32, left: i32) -> i32 {
        let weight = |z: i32| 2 * self.layers - z;
        let total: i32 = (z..=self.layers).map(weight).sum();
        (left * weight(z) + total / 2) / total
    }

    fn add_stacks(&self, places: &mut Vec<Place>) {
        let ys = || places.iter().map(|place| place.y);
        let rows = [ys().max().unwrap_or(0) + TILE_SIZE, ys().min().unwrap_or(0) - TILE_SIZE];
        let edge = places.iter().map(|place| place.x).max().unwrap_or(0);
        for (&height, y) in self.stacks.iter().zip(rows) {
            let x = edge.max(height + HALF_TILE);
            for side in [-1, 1] {
                places.extend(fan(Place { x: side * x, y, z: 1, blind: true }, height, (-side, 0)));
            }
        }
    }
}

fn place_at((across, down): Spot, z: i32) -> Place {
    Place::new(across * HALF_TILE, down * HALF_TILE, z)
}

/// The spots of least `cost` on layer `z`'s grid with their twins: `quota` tiles, or a few more
/// where spots tie, since breaking a tie would break a symmetry.
fn layer(z: i32, quota: i32, reach: Spot, cost: impl Fn(Spot) -> (bool, i32)) -> Vec<Place> {
    let grid = GRIDS[z as usize % GRIDS.len()];
    let mut spots: Vec<Spot> = ((0..=reach.0).filter(|across| (across + grid.0) % 2 == 0))
        .flat_map(|across| {
            (-reach.1..=reach.1)
                .filter(move |down| (down + grid.1) % 2 == 0)
                .map(move |down| (across, down))
        })
        .collect();
    spots.compact_sort_by_key(|&(across, down)| (cost((across, down)), down.abs(), across));
    let is_reflection = |a: &Spot, b: &Spot| (a.0, a.1) == (b.0, -b.1) && cost(*a) == cost(*b);
    let mut places = Vec::new();
    for group in spots.chunk_by(is_reflection) {
        for &(across, down) in group {
            places.push(place_at((across, down), z));
            places.extend((across > 0).then(|| place_at((-across, down), z)));
        }
        if places.len() as i32 >= quota - 1 {
            break;
        }
    }
    places
}

/// Ridges: straight runs of high ground between two spots.
struct Landscape {
    ridges: Vec<[Spot; 2]>,
    /// Whether the top half mirrors the bottom half too.
    fourfold: bool,
}

impl Landscape {
    /// Ridges from one hub to the middle line, the side, the top and the bottom.
    fn new(reach: Spot, rng: &mut Pcg32) -> Self {
        let (wide, tall) = (reach.0 - 1, reach.1 - 1);
        let fourfold = rng.random_ratio(3, 5);
        let highest = if fourfold { 0 } else { -tall };
        let mut corners = vec![
            (0, rng.random_range(highest..=tall)),
            (wide, rng.random_range(highest..=tall)),
            (rng.random_range(0..=wide), tall),
        ];
        if !fourfold {
            corners.push((rng.random_range(0..=wide), -tall));
        }
        let hub = (rng.random_range(0..=wide), rng.random_range(highest / 2..=tall / 2 + 1));
        if fourfold {
            // Without this ridge to the waist, the two halves would often lie apart.
            corners.push((rng.random_range(0..=wide), 0));
        }
        let ridges = corners.into_iter().map(|corner| [hub, corner]).collect();
        Self { ridges, fourfold }
    }

    /// Two hills somewhere on these ridges.
    fn shifted(&self, rng: &mut Pcg32) -> Self {
        let hill = |_| {
            let ridge = self.ridges[rng.random_range(0..self.ridges.len())];
            let top = along(ridge, rng.random_range(RIDGE_POINTS / 3..=RIDGE_POINTS));
            [(top.0 / RIDGE_POINTS, top.1 / RIDGE_POINTS); 2]
        };
        Self { ridges: (0..2).map(hill).collect(), ..*self }
    }

    /// How far a spot lies from the nearest ridge. Ridges fall away more steeply than hills.
    fn depth(&self, (across, down): Spot) -> i32 {
        let down = if self.fourfold { down.abs() } else { down };
        let (x, y) = (across * RIDGE_POINTS, down * RIDGE_POINTS);
        let from_ridge = |&ridge: &[Spot; 2]| {
            let points = (0..=RIDGE_POINTS).map(|step| along(ridge, step));
            let squared = points.map(|at| (at.0 - x).pow(2) + (at.1 - y).pow(2)).min();
            squared.unwrap_or(0).isqrt() * if ridge[0] == ridge[1] { 1 } else { STEEPNESS }
        };
        self.ridges.iter().map(from_ridge).min().unwrap_or(0)
    }
}

/// The point `step` of [`RIDGE_POINTS`] along a ridge, in units that many times finer.
fn along([from, to]: [Spot; 2], step: i32) -> Spot {
    let between = |from: i32, to: i32| from * (RIDGE_POINTS - step) + to * step;
    (between(from.0, to.0), between(from.1, to.1))
}
