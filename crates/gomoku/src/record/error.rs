use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

use crate::{Color, MoveError, SizeError};

/// Why a record cannot be read. Lines and moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum RecordError {
    #[error("there is no game in it")]
    Empty,
    #[error("too large: a record must be under {limit_mib} MiB")]
    TooLarge { limit_mib: usize },
    #[error("more than {limit} games")]
    TooManyGames { limit: usize },
    #[error("line {line}: variations are nested {limit} deep")]
    TooDeep { line: usize, limit: usize },
    #[error("line {line}: cannot read {text:?}")]
    Syntax { line: usize, text: String },
    #[error("line {line}: the bracket opened here is never closed")]
    Unclosed { line: usize },
    #[error("line {line}: GM[{text}] is a record of another game")]
    OtherGame { line: usize, text: String },
    #[error("line {line}: cannot use the size {text:?}: {SizeError} and is square")]
    BadSize { line: usize, text: String },
    #[error("line {line}, move {number}: {text:?} is not a point on the board")]
    BadMove { line: usize, number: usize, text: String },
    #[error("line {line}, move {number}: it is {expected}'s turn")]
    OutOfTurn { line: usize, number: usize, expected: Color },
    #[error("line {line}, move {number}: {reason}")]
    IllegalMove { line: usize, number: usize, reason: MoveError },
}

/// Enough of the offending text to find it by.
pub fn excerpt(text: &str) -> String {
    text.chars().take_while(|&c| c != '\n').take(24).collect()
}
