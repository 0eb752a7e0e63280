use serde::Serialize;
use sheepfold_tiles::sketch::SketchError;
use ts_rs::TS;

/// Why a command of the editor was rejected.
#[derive(Debug, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum EditorError {
    #[error("a level has from 1 to {limit} kinds")]
    KindsOutOfRange { limit: usize },
    #[error("saving would clear the level's best scores")]
    ScoresAtStake,
    #[error(transparent)]
    #[serde(untagged)]
    Sketch(SketchError),
}

impl From<SketchError> for crate::error::Error {
    fn from(error: SketchError) -> Self {
        EditorError::Sketch(error).into()
    }
}
