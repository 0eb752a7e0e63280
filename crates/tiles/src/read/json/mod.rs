//! Boards written as JSON: Sheepfold's own, Sheep a Sheep's and Mah's.
//!
//! [`locate`] finds each board's object in the text, and serde reads it from there.

mod locate;
mod mah;
mod own;
mod parse;
mod scalars;
mod sheep;
mod tokens;

use super::text::{LineIndex, Location};
use super::{Collection, ReadError};
use crate::limits::MAX_NESTING;
use locate::{Content, Ending, Span};
use parse::Source;
pub use tokens::Comments;

/// A server's reply holds its map as a string, and a log may hold the reply as another.
const MAX_QUOTING: usize = 2;

/// Adds the boards of a text to `boards`. Returns a fault that lies outside any board, which is
/// worth reporting only if the text holds nothing else.
pub fn read(
    text: &str,
    comments: Comments,
    boards: &mut Collection,
) -> Result<Option<ReadError>, ReadError> {
    let lines = LineIndex::new(text);
    Reader { comments, boards }.read(text, &|offset| lines.location(offset), 0)
}

struct Reader<'a> {
    comments: Comments,
    boards: &'a mut Collection,
}

impl Reader<'_> {
    fn read(
        &mut self,
        text: &str,
        location: &dyn Fn(usize) -> Location,
        quoting: usize,
    ) -> Result<Option<ReadError>, ReadError> {
        let (spans, ending) = locate::boards(text, self.comments);
        let source = |start, end| Source { text: &text[start..end], start, location };
        let mut stray_fault = match ending {
            Ending::Complete => None,
            Ending::TooDeep(at) => {
                return Err(ReadError::TooDeep { line: location(at).line, limit: MAX_NESTING });
            }
            Ending::InBoards(start) => return Err(source(start, text.len()).unclosed()),
            Ending::InOtherData(start) => Some(source(start, text.len()).unclosed()),
        };
        let has_pool = text.contains(sheep::POOL);
        for Span { range, content, tiles } in spans {
            let source = source(range.start, range.end);
            let board = match content {
                Content::Sheepfold => own::read(source, tiles),
                Content::SheepMap => sheep::read(source, tiles),
                // Read alone, the layers of a map that has lost its brace would lose their pool.
                Content::SheepLayers
                    if has_pool && sheep::ends_in_layers_key(&text[..range.start]) =>
                {
                    stray_fault = Some(source.location().bad_json("a map has no opening `{`"));
                    continue;
                }
                Content::SheepLayers => sheep::read_layers(source, tiles),
                Content::Mah => mah::read(source),
                Content::QuotedJson => {
                    if let Some(inner) =
                        source.try_parse::<String>().filter(|_| quoting < MAX_QUOTING)
                    {
                        let fault = self.read(&inner, &|_| source.location(), quoting + 1)?;
                        stray_fault = stray_fault.or(fault);
                    }
                    continue;
                }
            };
            self.boards.add(board)?;
        }
        Ok(stray_fault)
    }
}
