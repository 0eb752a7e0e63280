use serde::Serialize;
use sheepfold_tiles::BoardError;
use ts_rs::TS;

use crate::storage::Unsaved;

pub type Result<T> = std::result::Result<T, LibraryError>;

/// Why a level was not found, or not changed.
#[derive(Debug, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum LibraryError {
    #[error("the level is not in the library")]
    NoSuchLevel,
    #[error("a name has at most {limit} characters")]
    NameTooLong { limit: usize },
    #[error("the library is full: it holds {limit} levels")]
    TooManyLevels { limit: usize },
    #[error("the level could not be saved: {why:?}")]
    LevelNotSaved { why: Unsaved },
    #[error("the board is not valid: {cause}")]
    UnfitBoard {
        #[from]
        cause: BoardError,
    },
}

impl From<Unsaved> for LibraryError {
    fn from(why: Unsaved) -> Self {
        Self::LevelNotSaved { why }
    }
}
