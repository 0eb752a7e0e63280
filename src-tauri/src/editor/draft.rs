use serde::{Deserialize, Serialize};
use sheepfold_tiles::levels::FaceSet;
use sheepfold_tiles::sketch::Sketch;
use sheepfold_tiles::{BoardFile, Difficulty};
use ts_rs::TS;

use crate::storage::Stored;
use crate::workshop::{Design, LevelId, LevelName};

/// What is kept of the editor between runs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Draft {
    pub sketch: Sketch,
    pub details: Details,
    /// The level of the library that Save replaces.
    pub level: Option<LevelId>,
    /// Whether it differs from what was last started from or saved.
    pub changed: bool,
}

impl Stored for Draft {
    const VERSION: u64 = 1;
}

/// All of a level but its board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "LevelDetails")]
pub struct Details {
    pub name: LevelName,
    /// `None` leaves it to the dealer.
    pub kinds: Option<usize>,
    pub difficulty: Difficulty,
    pub faces: FaceSet,
}

impl Details {
    pub(super) fn with(self, board: BoardFile) -> Design {
        let Self { name, kinds, difficulty, faces } = self;
        Design { name, board, kinds, difficulty, faces }
    }
}

impl Default for Details {
    fn default() -> Self {
        let name = LevelName::default();
        Self { name, kinds: None, difficulty: Difficulty::Medium, faces: FaceSet::Farm }
    }
}
