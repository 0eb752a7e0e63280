//! Restacks a wide, flat layout so that few tiles are free.
//!
//! Tiles are laid within the old outline, on a grid of half tiles. They start from a few peaks and
//! go outward, each slid under the earlier ones so that at least a quarter of its face shows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap};
use std::sync::Arc;

use super::limits::MAX_TILES;
use super::{Layout, Place, Shape, TILE_SIZE};
use crate::sort::CompactSort;

const HALF_TILE: i32 = TILE_SIZE / 2;
/// The free tiles at the start. An outline in more pieces has one for each piece.
const PEAKS: usize = 8;
/// A board with more free tiles than this is seldom hard.
const MANY_FREE_TILES: usize = 2 * PEAKS;
/// Distances are in tenths of a half tile.
const STRAIGHT_STEP: u32 = 10;
const DIAGONAL_STEP: u32 = 14;
/// A peak nearer than this to another would overlap it.
const PEAK_SPACING: u32 = 3 * STRAIGHT_STEP;
/// Above this many tiles, each shows half its face where it can, so that fewer are needed.
const LONG_GAME: usize = 300;

/// A square of half a tile, as its row and column. A tile is named by its top left one.
type Cell = (i32, i32);

impl Layout {
    /// The layout deepened, if that covers many free tiles and loses no face, twist or blind stack.
    pub fn deepened_if_flat(&self) -> Option<Self> {
        let is_plain = self.pool().is_empty()
            && self.twists().is_empty()
            && self.fixed().iter().all(Option::is_none)
            && self.shape().places().iter().all(|place| !place.blind);
        let free = free_count(self.shape());
        let deepened = (is_plain && free > MANY_FREE_TILES).then(|| self.deepened())??;
        (free_count(deepened.shape()) < free).then_some(deepened)
    }

    /// A blank layout with this one's outline and tray, few free tiles, and a multiple of three
    /// tiles that is no smaller than before. `None` if it would be past a limit.
    pub fn deepened(&self) -> Option<Self> {
        let places = self.shape().places();
        let left = places.iter().map(|place| place.x).min()?;
        let top = places.iter().map(|place| place.y).min()?;
        let cell = |place: &Place| ((place.y - top) / HALF_TILE, (place.x - left) / HALF_TILE);
        let outline: BTreeSet<Cell> = places.iter().map(cell).flat_map(quarters).collect();
        let fits = |tile: &Cell| quarters(*tile).iter().all(|cell| outline.contains(cell));
        let room: Vec<Cell> = outline.iter().copied().filter(fits).collect();

        let mut tiles = fan(&room, cell(places.iter().max_by_key(|place| place.z)?));
        let count = tiles.len().max(places.len()).next_multiple_of(3);
        if count > MAX_TILES {
            return None;
        }
        // A narrow outline takes more fans beneath the first, each from the last one's lowest tile.
        while tiles.len() < count {
            tiles.extend(fan(&room, *tiles.last()?));
        }
        tiles.truncate(count);

        let depths = depths(&tiles);
        let layers = depths.iter().copied().max()?;
        let place = |(&(row, column), depth): (&Cell, i32)| {
            Place::new(left + column * HALF_TILE, top + row * HALF_TILE, layers + 1 - depth)
        };
        let mut places: Vec<Place> = tiles.iter().zip(depths).map(place).collect();
        places.compact_sort_by_key(|place| (place.z, place.y, place.x));
        Some(Self::of_shape(Arc::new(Shape::new(places).ok()?), self.tray()))
    }
}

fn free_count(shape: &Shape) -> usize {
    shape.ids().filter(|&id| shape.above(id).is_empty()).count()
}

fn quarters((row, column): Cell) -> [Cell; 4] {
    [(row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1)]
}

/// Tiles that cover the whole outline, top ones first. `room` is every place that a tile fits.
fn fan(room: &[Cell], first_peak: Cell) -> Vec<Cell> {
    let distances = distances_from_peaks(room, first_peak);
    let mut order = room.to_vec();
    order.compact_sort_by_key(|tile| distances[tile]);
    let dense = showing(&order, &[1]);
    if dense.len() <= LONG_GAME { dense } else { showing(&order, &[2, 1]) }
}

/// Goes through `order` once for each number, and takes the tiles that show that many quarters.
fn showing(order: &[Cell], quarters_shown: &[usize]) -> Vec<Cell> {
    let (mut tiles, mut covered) = (Vec::new(), BTreeSet::new());
    for &least in quarters_shown {
        for &tile in order {
            if quarters(tile).iter().filter(|cell| !covered.contains(*cell)).count() >= least {
                covered.extend(quarters(tile));
                tiles.push(tile);
            }
        }
    }
    tiles
}

/// Each place's distance from the nearest peak. Each new peak is the place farthest from the rest.
fn distances_from_peaks(room: &[Cell], first_peak: Cell) -> BTreeMap<Cell, u32> {
    let mut distances: BTreeMap<Cell, u32> = room.iter().map(|&tile| (tile, u32::MAX)).collect();
    add_peak(&mut distances, first_peak);
    let mut peaks = 1;
    for tile in room {
        if distances[tile] == u32::MAX {
            add_peak(&mut distances, *tile);
            peaks += 1;
        }
    }
    for _ in peaks..PEAKS {
        match distances.iter().max_by_key(|&(_, distance)| distance) {
            Some((&farthest, PEAK_SPACING..)) => add_peak(&mut distances, farthest),
            _ => break,
        }
    }
    distances
}

/// Dijkstra's algorithm, stepping between places that overlap.
fn add_peak(distances: &mut BTreeMap<Cell, u32>, peak: Cell) {
    let mut queue = BinaryHeap::from([Reverse((0, peak))]);
    while let Some(Reverse((distance, (row, column)))) = queue.pop() {
        let Some(known) = distances.get_mut(&(row, column)).filter(|known| distance < **known)
        else {
            continue;
        };
        *known = distance;
        for (down, across) in (-1..=1).flat_map(|down| (-1..=1).map(move |across| (down, across))) {
            let step = if down == 0 || across == 0 { STRAIGHT_STEP } else { DIAGONAL_STEP };
            queue.push(Reverse((distance + step, (row + down, column + across))));
        }
    }
}

/// Each tile's layer counted from the top: one below the lowest earlier tile that it overlaps.
fn depths(tiles: &[Cell]) -> Vec<i32> {
    let mut lowest: HashMap<Cell, i32> = HashMap::new();
    let depth = |&tile: &Cell| {
        let depth =
            1 + quarters(tile).iter().filter_map(|cell| lowest.get(cell)).max().unwrap_or(&0);
        lowest.extend(quarters(tile).map(|cell| (cell, depth)));
        depth
    };
    tiles.iter().map(depth).collect()
}
