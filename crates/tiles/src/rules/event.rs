use serde::Serialize;
use ts_rs::TS;

use crate::{Kind, TileId};

/// Something that a move caused, for the screen to animate and announce.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    /// `slot` is where the tile entered the tray, before any triple cleared.
    Picked {
        id: TileId,
        kind: Kind,
        slot: usize,
    },
    Cleared {
        ids: [TileId; 3],
        kind: Kind,
        points: u32,
    },
    Undone {
        id: TileId,
    },
    Shuffled,
    MovedOut {
        ids: Vec<TileId>,
    },
    SlotsAdded,
    Revived,
    Lost,
    Won {
        bonus: u32,
    },
}
