use serde::Serialize;
use sheepfold_tiles::BoardError;
use sheepfold_tiles::read::ReadError;
use ts_rs::TS;

use crate::storage::Unsaved;

/// Why a workshop command was rejected.
#[derive(Debug, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum WorkshopError {
    #[error("the level is not in the library")]
    NoSuchLevel,
    #[error("no board is open")]
    NoBoardOpen,
    #[error("a name has at most {limit} characters")]
    NameTooLong { limit: usize },
    #[error("the library is full: it holds {limit} levels")]
    TooManyLevels { limit: usize },
    #[error("the map could not be read: {cause}")]
    BadMap { cause: ReadError },
    #[error("the level could not be saved: {why:?}")]
    LevelNotSaved { why: Unsaved },
    #[error("the board is not valid: {cause}")]
    UnfitBoard {
        #[from]
        cause: BoardError,
    },
}
