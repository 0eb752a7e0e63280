//! What the screen tells a player about covered tiles. The board is drawn from this, and the
//! simulated players know no more.

use std::cmp::Reverse;

use super::Position;
use crate::limits::MAX_TILES;
use crate::sort::CompactSort;
use crate::{Place, TILE_SIZE, TileId};

/// A face can be read if this many of its 8 × 8 cells show: a quarter.
const READABLE_CELLS: u32 = 16;

/// Which of the 8 × 8 cells of `lower` lie under `upper`: a byte for each row, a bit for each cell.
pub(crate) fn shadow(upper: Place, lower: Place) -> u64 {
    if !upper.overlaps(lower) {
        return 0;
    }
    let (right, down) = (upper.x - lower.x, TILE_SIZE * (upper.y - lower.y));
    let columns = (u8::MAX << right.max(0)) >> (-right).max(0);
    let rows = (u64::MAX << down.max(0)) >> (-down).max(0);
    u64::from_ne_bytes([columns; 8]) & rows
}

/// Whether a tile's face can be read while the cells in `hidden` are covered.
pub(crate) fn shows_face(place: Place, hidden: u64) -> bool {
    hidden == 0 || (!place.blind && hidden.count_zeros() >= READABLE_CELLS)
}

impl Position {
    /// Whether this tile is on the board with a face that can be read: it is free, or it is not
    /// blind and a quarter of it shows.
    pub fn is_readable(&self, id: TileId) -> bool {
        let (shape, mut hidden) = (self.shape(), 0);
        let place = shape.place(id);
        self.is_on_board(id)
            && self.tiles_over(id).all(|upper| {
                hidden |= shadow(shape.place(upper), place);
                shows_face(place, hidden)
            })
    }

    /// The tiles that must be picked before this one is free, in an order in which they can be:
    /// those that lie on it, those that lie on them, and so on.
    pub fn blockers(&self, id: TileId) -> Vec<TileId> {
        let mut blockers = self.some_blockers(id, usize::MAX);
        blockers.compact_sort_by_key(|&id| (Reverse(self.shape().place(id).z), id));
        blockers
    }

    /// How many picks would free this tile, counted no further than `limit`. A small limit makes it
    /// cheap enough for every tile of a view.
    pub fn picks_to_free(&self, id: TileId, limit: usize) -> usize {
        self.some_blockers(id, limit).len()
    }

    /// The tiles that picking this one would free.
    pub fn freed_by(&self, id: TileId) -> impl Iterator<Item = TileId> {
        let below = self.shape().below(id).iter().copied();
        below.filter(move |&lower| self.tiles_over(lower).eq([id]))
    }

    fn some_blockers(&self, id: TileId, limit: usize) -> Vec<TileId> {
        let (mut found, mut is_found) = (Vec::new(), [0_u64; MAX_TILES / 64]);
        let (mut lower, mut visited) = (Some(id), 0);
        while let Some(next) = lower {
            for upper in self.tiles_over(next) {
                if found.len() == limit {
                    return found;
                }
                let (word, bit) = (&mut is_found[upper.index() / 64], 1 << (upper.0 % 64));
                if *word & bit == 0 {
                    *word |= bit;
                    found.push(upper);
                }
            }
            lower = found.get(visited).copied();
            visited += 1;
        }
        found
    }

    /// The tiles on the board that cover this one.
    fn tiles_over(&self, id: TileId) -> impl Iterator<Item = TileId> {
        self.shape().above(id).iter().copied().filter(|&upper| self.is_on_board(upper))
    }
}
