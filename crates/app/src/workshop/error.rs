use serde::Serialize;
use sheepfold_tiles::BoardError;
use sheepfold_tiles::read::ReadError;
use ts_rs::TS;

use crate::library::LibraryError;

pub type Result<T> = std::result::Result<T, WorkshopError>;

/// Why a workshop command was rejected.
#[derive(Debug, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum WorkshopError {
    #[error("no board is open")]
    NoBoardOpen,
    #[error("the map could not be read: {cause}")]
    BadMap {
        #[from]
        cause: ReadError,
    },
    #[error("the file is saved progress, not a map")]
    ProgressNotMap,
    #[error("the file is a Gomoku record, not a map")]
    RecordNotMap,
    #[error(transparent)]
    #[serde(untagged)]
    Library(#[from] LibraryError),
}

impl From<BoardError> for WorkshopError {
    fn from(cause: BoardError) -> Self {
        Self::Library(cause.into())
    }
}
