//! Bytes from a file or the clipboard as a board. The format is told from the content.

use serde::Serialize;
use ts_rs::TS;

use crate::code::{self, CodeError};
use crate::limits::{MAX_INPUT_BYTES, MAX_NESTING};
use crate::{BoardError, BoardFile, Layout};

/// Why bytes gave no board. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ReadError {
    #[error("too large: a file must be under {} MiB", limit >> 20)]
    TooLarge { limit: usize },
    #[error("there is nothing to read: it is empty")]
    Empty,
    #[error("this is neither a board in JSON, which starts with {{, nor a share code")]
    UnknownFormat,
    #[error("line {line}: the nesting reaches the limit of {limit} levels")]
    TooDeep { line: usize, limit: usize },
    #[error("line {line}, column {column}: {cause}")]
    BadJson { line: usize, column: usize, cause: String },
    #[error("{error}")]
    BadCode { error: CodeError },
    #[error("{error}")]
    BadBoard { error: BoardError },
}

/// Reads a deal or a layout whose places, tray and number of kinds are valid.
/// `Deal::try_from` then checks its faces and its solution.
pub fn board(bytes: &[u8]) -> Result<BoardFile, ReadError> {
    if bytes.len() >= MAX_INPUT_BYTES {
        return Err(ReadError::TooLarge { limit: MAX_INPUT_BYTES });
    }
    // A byte order mark, where there is one, overrides UTF-8.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match text.trim_start().chars().next() {
        None => Err(ReadError::Empty),
        // JSON comes first, since a printed deal holds its own code.
        Some('{') => from_json(&text),
        Some(_) => match code::decode(&text) {
            Ok(deal) => Ok(deal.into()),
            Err(CodeError::NotFound) => check_nesting(&text).and(Err(ReadError::UnknownFormat)),
            Err(error) => Err(ReadError::BadCode { error }),
        },
    }
}

fn from_json(text: &str) -> Result<BoardFile, ReadError> {
    check_nesting(text)?;
    let file: BoardFile = serde_json::from_str(text).map_err(|error| {
        let (line, column, message) = (error.line(), error.column(), error.to_string());
        let place = format!(" at line {line} column {column}");
        let cause = message.strip_suffix(&place).unwrap_or(&message).to_owned();
        ReadError::BadJson { line, column, cause }
    })?;
    Layout::try_from(file.clone()).map_err(|error| ReadError::BadBoard { error })?;
    Ok(file)
}

/// `serde_json` sets no limit on the depth of the fields that it skips.
fn check_nesting(text: &str) -> Result<(), ReadError> {
    let (mut line, mut depth, mut in_string) = (1, 0_usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'\n', _) => line += 1,
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth >= MAX_NESTING {
            return Err(ReadError::TooDeep { line, limit: MAX_NESTING });
        }
    }
    Ok(())
}
