use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Place, STANDARD_TRAY, Shape, TileId};

/// The JSON form of a deal or a layout, as read and not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardFile {
    #[serde(default = "standard_tray")]
    pub tray: usize,
    pub tiles: Vec<FileTile>,
    /// Kind → triples, to be dealt to the tiles that have no kind.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pool: BTreeMap<i64, usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<Vec<TileId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileTile {
    pub x: i32,
    pub y: i32,
    pub z: i32,
    pub kind: Option<i64>,
    #[serde(default)]
    pub blind: bool,
}

impl FileTile {
    pub fn place(self) -> Place {
        Place { x: self.x, y: self.y, z: self.z, blind: self.blind }
    }

    pub(super) fn list(shape: &Shape, kinds: impl Iterator<Item = Option<i64>>) -> Vec<Self> {
        let tile = |(&Place { x, y, z, blind }, kind)| Self { x, y, z, kind, blind };
        shape.places().iter().zip(kinds).map(tile).collect()
    }
}

fn standard_tray() -> usize {
    STANDARD_TRAY
}
