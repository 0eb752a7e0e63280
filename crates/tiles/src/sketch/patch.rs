use std::collections::BTreeMap;

use super::tile::Tiles;
use super::{EditOutcome, SketchTile, Spot};

/// What some spots held before a change.
#[derive(Clone, Debug, Default)]
pub(super) struct Patch(BTreeMap<Spot, Option<SketchTile>>);

impl Patch {
    /// Only the first note about a spot counts: that is what it held before.
    pub fn note(&mut self, spot: Spot, held: Option<SketchTile>) {
        self.0.entry(spot).or_insert(held);
    }

    pub fn extend(&mut self, later: Self) {
        later.0.into_iter().for_each(|(spot, held)| self.note(spot, held));
    }

    /// Without the spots that hold the same again.
    pub fn without_unchanged(mut self, tiles: &Tiles) -> Self {
        self.0.retain(|spot, held| tiles.get(spot) != held.as_ref());
        self
    }

    /// Puts back what was held, and returns the patch that reverses that.
    pub fn apply(self, tiles: &mut Tiles) -> Self {
        let swap = |(spot, held)| match held {
            Some(tile) => (spot, tiles.insert(spot, tile)),
            None => (spot, tiles.remove(&spot)),
        };
        Self(self.0.into_iter().map(swap).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn spots(&self) -> impl DoubleEndedIterator<Item = Spot> {
        self.0.keys().copied()
    }

    pub fn outcome(&self) -> EditOutcome {
        let layers = || self.spots().map(|spot| spot.z);
        EditOutcome { layers: layers().next().zip(layers().next_back()) }
    }
}
