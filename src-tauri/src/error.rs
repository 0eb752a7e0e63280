use serde::Serialize;
use sheepfold_gomoku::MoveError;
use sheepfold_tiles::Refusal;
use sheepfold_tiles::code::CodeError;
use sheepfold_tiles::dealer::DealError;
use ts_rs::TS;

use crate::editor::EditorError;
use crate::gomoku::GomokuError;
use crate::transfer::TransferError;
use crate::workshop::WorkshopError;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a command was rejected. It reaches the UI as `{ code, …fields }`, to be worded there.
#[derive(Debug, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
#[ts(rename = "CommandError")]
pub enum Error {
    #[error("no game is in progress")]
    NoGame,
    #[error("the command was meant for another game")]
    StaleGame,
    #[error("the game changed, or the player left, before the answer came")]
    Cancelled,
    #[error("there is no level or layout called {id}")]
    UnknownLevel { id: String },
    #[error("that day's challenge is not out yet")]
    FutureDate,
    #[error("no shuffle was found that leaves the game winnable")]
    NoWinnableShuffle,
    #[error("a game is reviewed only once it is over")]
    NotOver,
    #[error("no winning line is known")]
    NoWinningLine,
    #[error("the lost-position warning is turned off")]
    WarningOff,
    #[error("the board could not be dealt: {cause}")]
    CannotDeal {
        #[from]
        cause: DealError,
    },
    #[error("the share code could not be read: {cause}")]
    BadCode {
        #[from]
        cause: CodeError,
    },
    #[error("the file could not be read")]
    CannotReadFile,
    #[error("the file could not be written")]
    CannotWriteFile,
    #[error("a background task failed")]
    TaskFailed,
    #[error(transparent)]
    #[serde(untagged)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    #[serde(untagged)]
    IllegalStone(#[from] MoveError),
    #[error(transparent)]
    #[serde(untagged)]
    Gomoku(#[from] GomokuError),
    #[error(transparent)]
    #[serde(untagged)]
    Editor(#[from] EditorError),
    #[error(transparent)]
    #[serde(untagged)]
    Transfer(#[from] TransferError),
    #[error(transparent)]
    #[serde(untagged)]
    Workshop(#[from] WorkshopError),
}
