use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::sort::CompactSort;
use crate::{Place, TILE_SIZE};

/// Tiles are drawn on a grid of half tiles.
pub const GRID: i32 = TILE_SIZE / 2;

/// The square of one unit that a finger or the cursor is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "SketchPoint")]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// The spots of the grid whose tile would lie under this point, the best centred first.
    pub(super) fn spots_around(self, z: i32) -> [Spot; 4] {
        let (x, y) = (self.x.div_euclid(GRID) * GRID, self.y.div_euclid(GRID) * GRID);
        let mut spots = [(x, y), (x - GRID, y), (x, y - GRID), (x - GRID, y - GRID)]
            .map(|(x, y)| Spot { x, y, z });
        // In half units, since the middle of a point's square lies between two whole ones.
        let miss = |corner: i32, point: i32| (2 * corner + TILE_SIZE - (2 * point + 1)).pow(2);
        spots.compact_sort_by_key(|spot| miss(spot.x, self.x) + miss(spot.y, self.y));
        spots
    }

    /// Every point on the straight way to `end`, which is the last.
    pub(super) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (across, down) = (end.x - self.x, end.y - self.y);
        let steps = across.abs().max(down.abs());
        (1..=steps).map(move |step| Self {
            x: self.x + across * step / steps,
            y: self.y + down * step / steps,
        })
    }
}

/// A tile's top left corner and layer. Spots sort bottom layer first, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Spot {
    pub z: i32,
    pub y: i32,
    pub x: i32,
}

impl Spot {
    pub(super) fn shifted(self, (across, down): (i32, i32)) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        Place::new(self.x, self.y, self.z).overlaps(Place::new(other.x, other.y, other.z))
    }

    pub(super) fn contains(self, point: Point) -> bool {
        let side = 0..TILE_SIZE;
        side.contains(&(point.x - self.x)) && side.contains(&(point.y - self.y))
    }

    /// The spot under `point` among those that lie edge to edge with this one, in rows and columns.
    pub(super) fn in_line_under(self, point: Point) -> Self {
        let whole_tiles = |distance: i32| distance.div_euclid(TILE_SIZE) * TILE_SIZE;
        self.shifted((whole_tiles(point.x - self.x), whole_tiles(point.y - self.y)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    Left,
    Up,
    Down,
    Right,
}

impl Direction {
    pub(super) fn times(self, units: i32) -> (i32, i32) {
        match self {
            Self::Left => (-units, 0),
            Self::Up => (0, -units),
            Self::Down => (0, units),
            Self::Right => (units, 0),
        }
    }
}

/// Where else an edit is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Mirror {
    Off,
    LeftRight,
    TopBottom,
    Both,
}

impl Mirror {
    /// The ways to reflect an edit. The first leaves it as it is.
    pub(super) fn flips(self) -> impl Iterator<Item = Flip> {
        let (left_right, top_bottom) = match self {
            Self::Off => (false, false),
            Self::LeftRight => (true, false),
            Self::TopBottom => (false, true),
            Self::Both => (true, true),
        };
        [(false, false), (true, false), (false, true), (true, true)]
            .into_iter()
            .filter(move |&(x, y)| (left_right || !x) && (top_bottom || !y))
            .map(|(x, y)| Flip { x, y })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Flip {
    x: bool,
    y: bool,
}

impl Flip {
    pub fn spot(self, spot: Spot, axes: Axes) -> Spot {
        let reflect = |flipped, corner, axis| match flipped {
            true => 2 * axis - TILE_SIZE - corner,
            false => corner,
        };
        Spot { x: reflect(self.x, spot.x, axes.x), y: reflect(self.y, spot.y, axes.y), ..spot }
    }

    pub fn shift(self, (across, down): (i32, i32)) -> (i32, i32) {
        (if self.x { -across } else { across }, if self.y { -down } else { down })
    }
}

/// Where the two mirrors stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Axes {
    pub x: i32,
    pub y: i32,
}
