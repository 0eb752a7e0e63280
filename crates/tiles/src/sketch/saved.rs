//! A sketch as it is saved.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::board::check_coordinates;
use super::{Axes, Sketch, SketchError, SketchTile, Spot};
use crate::limits::{MAX_KINDS, TRAY_SIZES};
use crate::{BoardError, Kind, TILE_SIZE};

impl Serialize for Sketch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedSketch::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sketch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedSketch::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
    }
}

/// Each tile is `[x, y, z, face, blind]`.
#[derive(Serialize, Deserialize)]
struct SavedSketch {
    tiles: Vec<(i32, i32, i32, Option<Kind>, bool)>,
    axes: Axes,
    tray: usize,
    pool: Vec<(Kind, usize)>,
}

impl From<&Sketch> for SavedSketch {
    fn from(sketch: &Sketch) -> Self {
        let row = |(Spot { x, y, z }, SketchTile { blind, face })| (x, y, z, face, blind);
        let tiles = sketch.tiles().map(row).collect();
        Self {
            tiles,
            axes: sketch.axes,
            tray: sketch.tray,
            pool: Vec::from_iter(sketch.pool.clone()),
        }
    }
}

impl TryFrom<SavedSketch> for Sketch {
    type Error = SketchError;

    fn try_from(SavedSketch { tiles, axes, tray, pool }: SavedSketch) -> Result<Self, SketchError> {
        check_coordinates(axes.x, axes.y, TILE_SIZE)?;
        if !TRAY_SIZES.contains(&tray) {
            let (least, most) = TRAY_SIZES.into_inner();
            Err(BoardError::BadTray { slots: tray, least, most })?;
        }
        let faces = tiles.iter().filter_map(|tile| tile.3).chain(pool.iter().map(|entry| entry.0));
        if let Some(last) = faces.max().filter(|last| last.index() >= MAX_KINDS) {
            Err(BoardError::TooManyKinds { count: last.index() + 1, limit: MAX_KINDS })?;
        }
        let mut sketch = Self { axes, tray, pool: BTreeMap::from_iter(pool), ..Self::default() };
        let tile = |(x, y, z, face, blind)| (Spot { x, y, z }, SketchTile { blind, face });
        sketch.rearrange([], tiles.into_iter().map(tile))?;
        Ok(sketch)
    }
}
