//! The board's tiles, of three points by three, and its regions, of two tiles by two. Regions
//! overlap, so each point lies in four.

use crate::{Point, Size};

const TILE: usize = 3;

/// Numbers the tiles along their rows, with a border of tiles that hold no point. A region has the
/// number of its first tile.
#[derive(Clone, Copy)]
pub struct Tiling {
    /// The regions in a row.
    width: usize,
}

impl Tiling {
    pub fn new(size: Size) -> Self {
        Self { width: usize::from(size.lines()).div_ceil(TILE) + 1 }
    }

    pub fn regions(self) -> usize {
        self.width * self.width
    }

    pub fn tiles(self) -> usize {
        self.regions() + self.width + 1
    }

    pub fn tile_of(self, point: Point) -> u8 {
        let [column, row] = [point.column(), point.row()].map(|at| usize::from(at) / TILE + 1);
        (row * self.width + column) as u8
    }

    /// How far a region's four tiles are from its first.
    pub fn corners(self) -> [usize; 4] {
        [0, 1, self.width, self.width + 1]
    }
}
