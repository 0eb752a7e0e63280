use serde::Serialize;
use sheepfold_tiles::sketch::SketchError;
use ts_rs::TS;

use crate::library::{LevelName, LibraryError};

pub type Result<T> = std::result::Result<T, EditorError>;

/// Why a command of the editor was rejected.
#[derive(Debug, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum EditorError {
    #[error("a level has from 1 to {limit} kinds")]
    KindsOutOfRange { limit: usize },
    #[error("saving would clear the level's best scores")]
    ScoresAtStake,
    #[error("saving would replace a level with what looks like another")]
    LevelAtStake { name: LevelName, scores: bool },
    #[error(transparent)]
    #[serde(untagged)]
    Sketch(#[from] SketchError),
    #[error(transparent)]
    #[serde(untagged)]
    Library(#[from] LibraryError),
}
