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
    #[error("this is neither a share code nor JSON with a list of \"tiles\"")]
    UnknownFormat,
    #[error("line {line}: the nesting is deeper than the limit of {limit} levels")]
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
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    // JSON comes first, since a printed deal holds its own code.
    if text.split_once('{').is_some_and(|(_, object)| object.contains("\"tiles\"")) {
        return from_json(&text);
    }
    match code::decode(&text) {
        Ok(deal) => Ok(deal.into()),
        Err(CodeError::NotFound) if text.trim_start().starts_with('{') => from_json(&text),
        Err(CodeError::NotFound) => Err(ReadError::UnknownFormat),
        Err(error) => Err(ReadError::BadCode { error }),
    }
}

fn from_json(text: &str) -> Result<BoardFile, ReadError> {
    let mut json = unwrapped(text);
    tidy(&mut json)?;
    let file: BoardFile = serde_json::from_slice(&json).map_err(|error| {
        let (line, column, message) = (error.line(), error.column(), error.to_string());
        let place = format!(" at line {line} column {column}");
        let mut cause = message.strip_suffix(&place).unwrap_or(&message).to_owned();
        for rust_type in ["i32", "i64", "u16", "usize"] {
            cause =
                cause.replace(&format!("expected {rust_type}"), "expected a whole number in range");
        }
        ReadError::BadJson { line, column, cause }
    })?;
    Layout::try_from(file.clone()).map_err(|error| ReadError::BadBoard { error })?;
    Ok(file)
}

/// The object without the Markdown fence or the words around it, on the lines where it stood.
fn unwrapped(text: &str) -> Vec<u8> {
    match (text.find('{'), text.rfind('}')) {
        (Some(start), Some(end)) if start < end && !text[..start].trim().is_empty() => {
            let blank = text[..start].bytes().map(|byte| if byte == b'\n' { byte } else { b' ' });
            blank.chain(text[start..=end].bytes()).collect()
        }
        _ => text.into(),
    }
}

/// Blanks the `.0` that scripts put after whole numbers, and commas before a closing bracket.
/// It also checks the nesting, since `serde_json` sets no limit in the fields that it skips.
fn tidy(json: &mut [u8]) -> Result<(), ReadError> {
    let (mut line, mut depth, mut in_string) = (1, 0_usize, false);
    let mut at = 0;
    while let Some((&byte, rest)) = json.get(at..).and_then(<[u8]>::split_first) {
        match (byte, in_string) {
            (b'\n', _) => line += 1,
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => at += 1,
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            (b',', false) if matches!(rest.trim_ascii_start(), [b']' | b'}', ..]) => {
                json[at] = b' '
            }
            (b'.', false) => {
                let zeros = rest.iter().take_while(|&&digit| digit == b'0').count();
                if !rest.get(zeros).is_some_and(u8::is_ascii_alphanumeric) {
                    json[at..=at + zeros].fill(b' ');
                }
            }
            _ => {}
        }
        if depth > MAX_NESTING {
            return Err(ReadError::TooDeep { line, limit: MAX_NESTING });
        }
        at += 1;
    }
    Ok(())
}
