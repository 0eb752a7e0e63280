//! One game on a line: `h8i9`, `H8, I9` or `1. h8 2. i9`.

use super::{Record, RecordError, error};
use crate::{Game, Rule, Size};

pub fn read(text: &str, line: usize) -> Result<Record, RecordError> {
    let mut record = Record::from(Game::new(Rule::default(), Size::STANDARD));
    let unreadable = |text| RecordError::Syntax { line, text: error::excerpt(text) };
    let packed = text.starts_with("1.") && !text.contains(char::is_whitespace);
    let mut rest = text;
    loop {
        // What stands between moves, their numbers included, says nothing that their order does not.
        rest = rest.trim_start_matches(|c: char| {
            c.is_whitespace() || c.is_ascii_digit() || SEPARATORS.contains(c)
        });
        if rest.is_empty() {
            return if record.game.moves().is_empty() { Err(unreadable(text)) } else { Ok(record) };
        }
        let length = move_length(rest, packed.then(|| record.game.moves().len() + 2))
            .ok_or_else(|| unreadable(rest))?;
        let (word, after) = rest.split_at(length);
        record.push(word.parse().ok(), word, line)?;
        rest = after;
    }
}

const SEPARATORS: &str = ",;.:()-\"，；、。：";

/// The length of the move that starts `text`. In `1.h82.i9` the next number touches the row.
fn move_length(text: &str, next_number: Option<usize>) -> Option<usize> {
    let row = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    let (mut digits, after) = row.split_at(row.bytes().take_while(u8::is_ascii_digit).count());
    if let Some(next_number) = next_number.filter(|_| after.starts_with('.') && after.len() > 1) {
        digits = digits
            .strip_suffix(&next_number.to_string())
            .filter(|row| !row.is_empty())
            .unwrap_or(digits);
    }
    (!digits.is_empty()).then_some(1 + digits.len())
}
