//! Finds the boards that are written as JSON, wherever they stand: in a script, a chat message,
//! a server's reply, or a string within one of these. Nothing is ever run.

mod own;
mod sheep;
mod tree;
mod value;

use std::cell::LazyCell;

use super::text::{Ruler, Spot};
use super::{Finds, ReadError};
use crate::limits::MAX_NESTING;
use tree::{Fault, Node, Sort, Tree};
use value::{Locate, Value};

/// Broken JSON with one of these is a broken board, and not words that happen to have a bracket.
const BOARD_FIELDS: [&str; 9] = [
    "tiles",
    "tray",
    "levelData",
    "levelKey",
    "blockTypeData",
    "widthNum",
    "rolNum",
    "layerNum",
    "map_data",
];
const UNOPENED: &str = "the map that these layers belong to has no opening `{`";
/// Each with what ends it.
const COMMENTS: [(&str, &str); 4] = [("//", "\n"), ("#", "\n"), ("/*", "*/"), ("<!--", "-->")];

// These bound the work on a text that is full of brackets.
const MOST_ATTEMPTS: usize = 20_000;
const MOST_READINGS: usize = 2;
const DEEPEST_QUOTING: usize = 2;

/// What to do with the comments between one value and the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    Skipped,
    Searched,
}

/// Returns the fault of the first broken object that showed no sign of being a board. It is worth
/// a message only if the text holds nothing else.
pub fn read(
    text: &str,
    comments: Comments,
    finds: &mut Finds,
) -> Result<Option<ReadError>, ReadError> {
    if comments == Comments::Searched && !COMMENTS.iter().any(|(mark, _)| text.contains(mark)) {
        return Ok(None);
    }
    let ruler = Ruler::new(text);
    let mut search = Search { finds, comments, attempts: 0, quoting: 0 };
    search.in_text(text, &|offset| ruler.spot(offset))
}

struct Search<'a> {
    finds: &'a mut Finds,
    comments: Comments,
    attempts: usize,
    /// How many strings the text in hand lies within.
    quoting: usize,
}

impl Search<'_> {
    fn in_text(&mut self, text: &str, locate: Locate) -> Result<Option<ReadError>, ReadError> {
        let (mut from, mut bytes_read) = (0, 0);
        // Of any object, and of one that stands where data would.
        let (mut first_fault, mut stray_fault) = (None, None);
        let has_pool = LazyCell::new(|| text.contains(sheep::POOL));
        while let Some(start) = self.next_value(text, from) {
            self.attempts += 1;
            if self.attempts > MOST_ATTEMPTS || bytes_read > MOST_READINGS * text.len() + 4096 {
                break;
            }
            let (rest, locate) = (&text[start..], |offset| locate(start + offset));
            let (tree, fault) = Tree::parse(rest);
            bytes_read += tree.last.1;
            let Some(fault) = fault else {
                // The layers of a broken map would read as a map without its pool.
                let is_layers = ends_in_layers_key(&text[..start]);
                if let Some(fault) = first_fault.take_if(|_| is_layers) {
                    return Err(fault);
                }
                from = start + tree.last.1;
                if is_layers && *has_pool {
                    let (Spot { line, column }, cause) = (locate(0), UNOPENED.into());
                    stray_fault = Some(ReadError::BadJson { line, column, cause });
                } else {
                    self.in_tree(&tree, &locate)?;
                }
                continue;
            };
            let error = || error(&fault, &tree, rest, &locate);
            if matches!(fault, Fault::TooDeep) || is_broken_board(&tree, rest) {
                return Err(error());
            }
            if rest.starts_with('{') {
                first_fault.get_or_insert_with(error);
                if starts_line(text, start) {
                    stray_fault.get_or_insert_with(error);
                }
            }
            from = start + 1;
        }
        Ok(stray_fault)
    }

    /// Where the next object, list or quoted object may start.
    fn next_value(&self, text: &str, mut at: usize) -> Option<usize> {
        let bytes = text.as_bytes();
        loop {
            match bytes.get(at..)? {
                [b'{' | b'[', ..] | [b'"', b'{', b'\\', ..] => return Some(at),
                // The slashes of an address start no comment.
                [b'/' | b'#' | b'<', ..]
                    if self.comments == Comments::Skipped
                        && bytes[..at].last().is_none_or(|last| b" \t\n;".contains(last)) =>
                {
                    let rest = &text[at..];
                    at += match COMMENTS.iter().find(|(mark, _)| rest.starts_with(mark)) {
                        Some((_, end)) => rest.find(end)?,
                        None => 1,
                    };
                }
                _ => at += 1,
            }
        }
    }

    fn in_tree(&mut self, tree: &Tree, locate: Locate) -> Result<(), ReadError> {
        let mut index = 0;
        while let Some(node) = tree.nodes.get(index) {
            let value = Value::new(tree, index, locate);
            let found = match node.sort {
                // An export holds a save, whose games and levels would pass for broken boards.
                Sort::Object if is_progress(value) => return Err(ReadError::SavedProgress),
                Sort::Object if value.has(sheep::LAYERS) => Some(sheep::read(value)),
                Sort::Object if value.has("tiles") => Some(own::read(value)),
                Sort::Object if sheep::is_layers(value) => Some(sheep::read_layers(value)),
                Sort::Quoted => self.in_string(value).map(|()| None)?,
                _ => None,
            };
            index = if found.is_some() { node.next as usize } else { index + 1 };
            found.into_iter().try_for_each(|found| self.finds.add(found))?;
        }
        Ok(())
    }

    /// A fault within a string is placed at the string.
    fn in_string(&mut self, string: Value) -> Result<(), ReadError> {
        let text = string.text().unwrap_or_default();
        if self.quoting < DEEPEST_QUOTING && text.trim_start().starts_with('{') {
            self.quoting += 1;
            self.in_text(&text, &|_| string.spot())?;
            self.quoting -= 1;
        }
        Ok(())
    }
}

fn is_progress(object: Value) -> bool {
    ["table", "records", "settings"].iter().all(|part| object.has(part))
}

fn starts_line(text: &str, at: usize) -> bool {
    let before = text[..at].trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with(['\n', '='])
}

fn ends_in_layers_key(text: &str) -> bool {
    text.trim_end_matches([' ', '\t', '\r', '\n', ':', '"', '\'']).ends_with(sheep::LAYERS)
}

fn is_broken_board(tree: &Tree, text: &str) -> bool {
    let is_field =
        |node: &Node| tree.text(*node).is_some_and(|word| BOARD_FIELDS.contains(&&*word));
    match text.as_bytes() {
        // A string that was never closed has no nodes.
        [b'"', ..] => BOARD_FIELDS.iter().any(|field| text[..tree.last.1].contains(field)),
        // A word alone in brackets, as in `{tiles}`, is no field.
        _ => tree
            .nodes
            .iter()
            .any(|node| is_field(node) && (node.sort == Sort::Quoted || tree.nodes.len() > 2)),
    }
}

fn error(fault: &Fault, tree: &Tree, text: &str, locate: Locate) -> ReadError {
    let (start, end) = tree.last;
    // An open string or comment runs to the end; a cut in a fence leaves no brace to close with.
    let is_cut_short =
        end == text.len() && !text[start..].starts_with(['}', ']']) || !text[start..].contains('}');
    match fault {
        Fault::TooDeep => ReadError::TooDeep { line: locate(start).line, limit: MAX_NESTING },
        Fault::Syntax(_) if is_cut_short => {
            ReadError::CutShort { line: locate(start.min(text.trim_end().len())).line }
        }
        Fault::Syntax(cause) => {
            let Spot { line, column } = locate(start);
            ReadError::BadJson { line, column, cause: cause.to_string() }
        }
    }
}
