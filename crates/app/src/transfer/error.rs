use serde::Serialize;
use ts_rs::TS;

use crate::storage::Unsaved;

pub type Result<T> = std::result::Result<T, TransferError>;

/// Why progress was not exported, imported, reset or restored.
#[derive(Debug, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum TransferError {
    #[error("the file is not Sheepfold's progress")]
    NotProgress,
    #[error("the progress is damaged or cut short")]
    ProgressDamaged,
    #[error("the progress is from a newer version")]
    ProgressNewer,
    #[error("the progress is larger than {limit} MiB")]
    ProgressTooLarge { limit: usize },
    #[error("the progress has more than {limit} levels")]
    TooManyToImport { limit: usize },
    #[error("the progress on this device could not be replaced")]
    CannotReplace { why: Unsaved },
    #[error("the save on this device could not be read, so there is nothing whole to export")]
    SaveNotLoaded,
    #[error("there is no such backup")]
    NoSuchBackup,
    #[error("no progress has been offered")]
    NothingOffered,
}
