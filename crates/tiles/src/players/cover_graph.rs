use std::cmp::Reverse;

use super::Tray;
use crate::sort::CompactSort;
use crate::{Hold, Kind, Layout, Place, Position, Shape, TileId};

/// A position without the faces of its tiles, laid out for fast simulated play.
pub(crate) struct CoverGraph {
    /// The tiles yet to be picked. Those of the holding row count as free tiles that cover nothing.
    pub tiles: Vec<TileId>,
    /// For each tile, how many tiles rest directly on it.
    pub covers: Vec<u16>,
    /// For each tile, how many tiles it covers, on all lower layers.
    pub heights: Vec<u16>,
    pub tray: Tray,
    pub places: Vec<Place>,
    /// For each tile, what it still waits for. Empty if none waits.
    holds: Vec<Option<Hold>>,
    supports: Vec<Vec<TileId>>,
    resting: Vec<Vec<TileId>>,
}

impl CoverGraph {
    pub fn of_shape(shape: &Shape, slots: usize) -> Self {
        Self::of_board(shape, shape.ids().collect(), slots)
    }

    /// `numbers` has the kind number that each [`Kind`] stands for, rising.
    pub fn of_layout(layout: &Layout, numbers: &[i64]) -> Self {
        let kind_of = |key: i64| Kind(numbers.partition_point(|&number| number < key) as u8);
        let holds = Hold::list(layout.shape(), layout.twists(), kind_of);
        Self::of_shape(layout.shape(), layout.tray()).with_holds(holds)
    }

    pub fn with_holds(self, holds: Vec<Option<Hold>>) -> Self {
        Self { holds, ..self }
    }

    pub fn of_position(position: &Position) -> Self {
        let mut graph =
            Self::of_board(position.shape(), position.board().collect(), position.slots());
        graph.tiles.extend(position.held());
        graph.holds = position.holds_left();
        for &id in position.tray() {
            graph.tray.add(position.kind(id));
        }
        graph
    }

    /// Keeps only direct cover: if A covers B and B covers C, then A is gone before C is free
    /// anyway. On a deep board that leaves a tenth of the counting.
    fn of_board(shape: &Shape, tiles: Vec<TileId>, slots: usize) -> Self {
        let count = shape.tile_count();
        let (mut covers, mut heights) = (vec![0; count], vec![0; count]);
        let (mut supports, mut resting) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        let mut implied_by = vec![None; count];
        for &upper in &tiles {
            let mut below = shape.below(upper).to_vec();
            below.compact_sort_by_key(|&id| Reverse(shape.place(id).z));
            heights[upper.index()] = below.len() as u16;
            for lower in below {
                if implied_by[lower.index()] != Some(upper) {
                    supports[upper.index()].push(lower);
                    resting[lower.index()].push(upper);
                    covers[lower.index()] += 1;
                    shape.below(lower).iter().for_each(|id| implied_by[id.index()] = Some(upper));
                }
            }
        }
        let (places, tray) = (shape.places().to_vec(), Tray::empty(slots));
        Self { tiles, covers, heights, tray, places, holds: Vec::new(), supports, resting }
    }

    pub fn is_twisted(&self) -> bool {
        !self.holds.is_empty()
    }

    pub fn hold(&self, id: TileId) -> Option<&Hold> {
        self.holds.get(id.index())?.as_ref()
    }

    /// The tiles that this one rests on directly.
    pub fn supports(&self, id: TileId) -> &[TileId] {
        &self.supports[id.index()]
    }

    /// The tiles that rest directly on this one at the start.
    pub fn resting_on(&self, id: TileId) -> &[TileId] {
        &self.resting[id.index()]
    }

    /// The tiles that are free at the start.
    pub fn free(&self) -> impl Iterator<Item = TileId> {
        self.tiles.iter().copied().filter(|id| self.covers[id.index()] == 0)
    }

    /// [`Self::covers`] once these tiles are picked. They never count as free again.
    pub fn covers_after(&self, picks: &[TileId]) -> Vec<u16> {
        let mut covers = self.covers.clone();
        for &id in picks {
            covers[id.index()] = u16::MAX;
            self.lift(id, &mut covers, |_| ());
        }
        covers
    }

    pub fn free_under(&self, covers: &[u16]) -> Vec<TileId> {
        self.tiles.iter().copied().filter(|id| covers[id.index()] == 0).collect()
    }

    /// Takes a tile out of `covers`, a copy of [`Self::covers`], and reports each tile so freed.
    pub fn lift(&self, id: TileId, covers: &mut [u16], mut freed: impl FnMut(TileId)) {
        for &under in self.supports(id) {
            covers[under.index()] -= 1;
            if covers[under.index()] == 0 {
                freed(under);
            }
        }
    }
}
