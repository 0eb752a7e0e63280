//! Splits any text into the pieces that show where JSON begins and ends. It never fails, since
//! the text around a board may be a script or a chat message.

use std::ops::Range;

/// Each with what ends it.
const COMMENT_MARKS: [(&str, &str); 4] = [("//", "\n"), ("#", "\n"), ("/*", "*/"), ("<!--", "-->")];

/// What to do with comments that lie outside every object.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    Skipped,
    Searched,
}

pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    comments: Comments,
    /// The first character of the previous token.
    previous: char,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, comments: Comments) -> Self {
        Self { text, at: 0, comments, previous: ' ' }
    }

    /// The next string, word or other single character.
    pub fn next(&mut self, in_object: bool) -> Option<Range<usize>> {
        loop {
            let rest = self.text[self.at..].trim_start();
            let (start, first) = (self.text.len() - rest.len(), rest.chars().next()?);
            if let Some(length) = self.comment_length(start, in_object) {
                self.at = start + length;
                continue;
            }
            let length = if self.starts_string(rest, in_object) {
                string_length(rest)
            } else {
                let word = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_');
                word.unwrap_or(rest.len()).max(first.len_utf8())
            };
            (self.at, self.previous) = (start + length, first);
            return Some(start..self.at);
        }
    }

    fn comment_length(&self, start: usize, in_object: bool) -> Option<usize> {
        let (before, rest) = self.text.split_at(start);
        let (_, end) = COMMENT_MARKS.iter().find(|(mark, _)| rest.starts_with(mark))?;
        // The slashes of a web address start no comment.
        let stands_apart = before.is_empty() || before.ends_with([' ', '\t', '\n', ';']);
        let is_comment = match in_object {
            true => stands_apart || !before.ends_with(':'),
            false => stands_apart && self.comments == Comments::Skipped,
        };
        is_comment.then(|| rest.find(end).map_or(rest.len(), |at| at + end.len()))
    }

    /// In prose a quote mark need not be closed, so outside an object only escaped JSON counts.
    fn starts_string(&self, rest: &str, in_object: bool) -> bool {
        let in_place = in_object && "{[,:".contains(self.previous);
        let is_escaped_json = |inner: &str| inner.trim_start_matches(' ').starts_with('\\');
        in_place && rest.starts_with(['"', '\''])
            || rest.strip_prefix("\"{").is_some_and(is_escaped_json)
    }
}

/// With both quote marks. A string that is never closed ends with its line.
fn string_length(text: &str) -> usize {
    let mut bytes = text.bytes().enumerate();
    let quote = bytes.next().map(|(_, quote)| quote);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            _ if byte == b'\n' || Some(byte) == quote => return at + 1,
            _ => {}
        }
    }
    text.len()
}
