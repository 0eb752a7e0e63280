use std::collections::HashSet;

use super::limits::{MAX_COORDINATE, MAX_LAYERS, MAX_TILES};
use super::{BoardError, Place, TileId};

/// Valid places, and which of them covers which.
#[derive(Debug, PartialEq, Eq)]
pub struct Shape {
    places: Vec<Place>,
    above: Vec<Vec<TileId>>,
    below: Vec<Vec<TileId>>,
}

impl Shape {
    pub fn new(places: Vec<Place>) -> Result<Self, BoardError> {
        check_limits(&places)?;
        for (tile, a) in places.iter().enumerate() {
            if let Some(other) = places[..tile].iter().position(|b| a.z == b.z && a.overlaps(*b)) {
                return Err(BoardError::Overlap { tile, other, layer: a.z });
            }
        }
        Ok(Self::link(places))
    }

    fn link(places: Vec<Place>) -> Self {
        let mut above = vec![Vec::new(); places.len()];
        let mut below = above.clone();
        for (upper, a) in (0..).map(TileId).zip(&places) {
            for (lower, b) in (0..).map(TileId).zip(&places) {
                if a.covers(*b) {
                    below[upper.index()].push(lower);
                    above[lower.index()].push(upper);
                }
            }
        }
        Self { places, above, below }
    }

    /// The same places, renumbered: `order` lists the present ids in their new order.
    pub(super) fn reordered(&self, order: &[TileId]) -> Self {
        Self::link(order.iter().map(|&id| self.place(id)).collect())
    }

    pub fn tile_count(&self) -> usize {
        self.places.len()
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = TileId> + ExactSizeIterator + use<> {
        (0..self.places.len() as u16).map(TileId)
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    pub fn place(&self, id: TileId) -> Place {
        self.places[id.index()]
    }

    /// The tiles that cover this one, on every higher layer.
    pub fn above(&self, id: TileId) -> &[TileId] {
        &self.above[id.index()]
    }

    /// The tiles that this one covers, on every lower layer.
    pub fn below(&self, id: TileId) -> &[TileId] {
        &self.below[id.index()]
    }
}

fn check_limits(places: &[Place]) -> Result<(), BoardError> {
    if places.is_empty() {
        return Err(BoardError::NoTiles);
    }
    if places.len() > MAX_TILES {
        return Err(BoardError::TooManyTiles { count: places.len(), limit: MAX_TILES });
    }
    let bounds = -MAX_COORDINATE..=MAX_COORDINATE;
    let strays = |place: &Place| [place.x, place.y, place.z].iter().any(|c| !bounds.contains(c));
    if let Some(tile) = places.iter().position(strays) {
        return Err(BoardError::OutOfBounds { tile, limit: MAX_COORDINATE });
    }
    let layers = places.iter().map(|place| place.z).collect::<HashSet<_>>().len();
    if layers > MAX_LAYERS {
        return Err(BoardError::TooManyLayers { count: layers, limit: MAX_LAYERS });
    }
    Ok(())
}
