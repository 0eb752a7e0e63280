//! Bytes from a file or the clipboard as boards. The format is told from the content.
//!
//! ```
//! use sheepfold_tiles::read::{self, BoardFormat};
//!
//! let file = br#"<map name="Ledge"><row y="0" z="0" left="0" right="2"/></map>"#;
//! let found = read::boards(file)?;
//! assert_eq!((found[0].name.as_deref(), found[0].format), (Some("Ledge"), BoardFormat::Gnome));
//! assert_eq!(read::board(file)?.tiles[2].x, 16);
//! # Ok::<(), read::ReadError>(())
//! ```

mod error;
mod found;
mod gnome;
mod json;
mod kmahjongg;
mod text;

pub use error::{Expected, ReadError};
pub use found::{BoardFormat, DealPreferences, ParsedBoard};
pub use text::decode as decode_text;

use crate::BoardFile;
use crate::code::{self, CodeError};
use crate::limits::MAX_INPUT_BYTES;
use found::Finds;
use json::Comments;

/// Every board in a file, and at least one. A fault that lies within one board is in its
/// [`ParsedBoard`]; one that leaves the whole file in doubt, such as a missing end, is the error.
pub fn boards(bytes: &[u8]) -> Result<Vec<ParsedBoard>, ReadError> {
    if bytes.len() >= MAX_INPUT_BYTES {
        return Err(ReadError::TooLarge { limit: MAX_INPUT_BYTES });
    }
    let text = text::decode(bytes);
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let mut finds = Finds::default();
    // JSON comes first, since its strings can hold anything: a printed deal holds its own code.
    let stray_fault = json::read(&text, Comments::Skipped, &mut finds)?;
    if finds.is_empty() {
        kmahjongg::read(&text, &mut finds)?;
    }
    if finds.is_empty() {
        gnome::read(&text, &mut finds)?;
    }
    if finds.is_empty() {
        match code::decode_all(&text) {
            Ok(deals) => {
                for deal in deals {
                    let board = deal.map(Into::into).map_err(|error| ReadError::BadCode { error });
                    finds.add(ParsedBoard::new(BoardFormat::Code, None, board))?;
                }
            }
            Err(error) => {
                // What looked like a comment may be a hashtag in front of the board.
                json::read(&text, Comments::Searched, &mut finds)?;
                if finds.is_empty() {
                    return Err(match error {
                        CodeError::NotFound => stray_fault.unwrap_or(ReadError::UnknownFormat),
                        error => ReadError::BadCode { error },
                    });
                }
            }
        }
    }
    Ok(finds.into())
}

/// The only board in a file.
pub fn board(bytes: &[u8]) -> Result<BoardFile, ReadError> {
    named(bytes, None)?.board
}

/// The board with this name, in any case, or else this number from 1; with no name, the only one.
pub fn named(bytes: &[u8], name: Option<&str>) -> Result<ParsedBoard, ReadError> {
    let mut all = boards(bytes)?;
    let labels: Vec<String> = (1..).zip(&all).map(|(number, found)| found.label(number)).collect();
    let mut chosen: Vec<usize> = (0..all.len()).collect();
    if let Some(name) = name.map(str::trim) {
        let wanted = name.to_lowercase();
        chosen.retain(|&at| labels[at].to_lowercase() == wanted);
        if chosen.is_empty() {
            chosen.extend((0..all.len()).find(|at| name.parse() == Ok(at + 1)));
        }
    }
    match chosen[..] {
        [only] => Ok(all.swap_remove(only)),
        [] => Err(ReadError::NoSuchBoard { name: name.unwrap_or_default().into(), names: labels }),
        _ => Err(ReadError::SeveralBoards { names: labels }),
    }
}
