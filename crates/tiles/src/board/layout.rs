use std::collections::BTreeMap;
use std::sync::Arc;

use super::checks::{check_kind_count, check_tray};
use super::{
    BoardError, BoardFile, FileTile, Place, SMALL_TRAY, STANDARD_TRAY, Shape, TileId, Twists,
};
use crate::sort::CompactSort;

/// A board that is waiting for some or all of its faces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    shape: Arc<Shape>,
    tray: usize,
    fixed: Vec<Option<i64>>,
    pool: BTreeMap<i64, usize>,
    twists: Twists,
}

impl Layout {
    /// A layout with no faces and the standard tray.
    pub fn blank(places: Vec<Place>) -> Result<Self, BoardError> {
        Ok(Self::of_shape(Arc::new(Shape::new(places)?), STANDARD_TRAY))
    }

    pub(super) fn of_shape(shape: Arc<Shape>, tray: usize) -> Self {
        let (pool, twists) = Default::default();
        Self { fixed: vec![None; shape.tile_count()], shape, tray, pool, twists }
    }

    /// The layout with these twists in place of its own. The dealer gives each lock its keys.
    pub fn with_twists(self, twists: Twists) -> Result<Self, BoardError> {
        twists.check_tiles(self.shape.tile_count())?;
        twists.check_keys(&self.fixed)?;
        let named = self.fixed.iter().flatten().chain(self.pool.keys());
        let mut kinds = twists.keys();
        kinds.extend(named);
        check_kind_count(kinds.len())?;
        Ok(Self { twists, ..self })
    }

    pub(crate) fn with_small_tray(self) -> Self {
        Self { tray: SMALL_TRAY, ..self }
    }

    pub fn twists(&self) -> &Twists {
        &self.twists
    }

    pub fn shape(&self) -> &Arc<Shape> {
        &self.shape
    }

    pub fn tray(&self) -> usize {
        self.tray
    }

    /// For each place, the kind number that it must get, if any.
    pub fn fixed(&self) -> &[Option<i64>] {
        &self.fixed
    }

    /// Kind number → triples to deal to the other places. Empty leaves it to the dealer.
    pub fn pool(&self) -> &BTreeMap<i64, usize> {
        &self.pool
    }

    /// The layout without the one or two top tiles that keep three from dividing its count, and
    /// how many they were. Tiles with a fixed face or a twist stay, so a layout may be left as it is.
    pub fn trimmed(self) -> (Self, usize) {
        let (shape, spare) = (&self.shape, self.shape.tile_count() % 3);
        let is_open =
            |id: &TileId| self.fixed[id.index()].is_none() && self.twists.get(*id).is_none();
        let mut open: Vec<TileId> = shape.ids().filter(is_open).collect();
        if spare == 0 || spare > open.len() || spare == shape.tile_count() {
            return (self, 0);
        }
        open.compact_sort_by_key(|&id| shape.place(id).z);
        let dropped = &open[open.len() - spare..];
        let kept: Vec<TileId> = shape.ids().filter(|id| !dropped.contains(id)).collect();
        let fixed = kept.iter().map(|id| self.fixed[id.index()]).collect();
        let twists = self.twists.reordered(&kept);
        (Self { shape: Arc::new(shape.reordered(&kept)), fixed, twists, ..self }, spare)
    }
}

impl TryFrom<BoardFile> for Layout {
    type Error = BoardError;

    fn try_from(file: BoardFile) -> Result<Self, BoardError> {
        check_tray(file.tray)?;
        let shape = Shape::new(file.tiles.iter().map(|tile| tile.place()).collect())?;
        check_kind_count(file.kind_count())?;
        let (fixed, twists) = (file.tiles.iter().map(|tile| tile.kind).collect(), file.twists()?);
        Ok(Self { shape: Arc::new(shape), tray: file.tray, fixed, pool: file.pool, twists })
    }
}

impl From<Layout> for BoardFile {
    fn from(layout: Layout) -> Self {
        let tiles = FileTile::list(&layout.shape, &layout.twists, layout.fixed.into_iter());
        Self { tray: layout.tray, tiles, pool: layout.pool, solution: None }
    }
}
