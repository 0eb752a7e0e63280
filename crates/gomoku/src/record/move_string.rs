//! One game on a line: `h8i9`, `H8, I9` or `1. h8 2. i9`.

use super::{Record, RecordError, error};
use crate::{Game, Rule, Size};

pub fn read(text: &str, line: usize) -> Result<Record, RecordError> {
    let mut record = Record::from(Game::new(Rule::default(), Size::STANDARD));
    let unreadable = |text| RecordError::Syntax { line, text: error::excerpt(text) };
    let packed = text.starts_with("1.") && !text.contains(char::is_whitespace);
    let mut rest = text;
    loop {
        rest = skip_to_move(rest, record.game.moves().len());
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

/// Skips separators and the number of the next move or pair of moves. Any other number stays, to
/// be refused: it is more likely a move that has lost its letter.
fn skip_to_move(text: &str, played: usize) -> &str {
    let is_separator = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
    let text = text.trim_start_matches(is_separator);
    let (digits, after) = split_digits(text);
    let expected =
        digits.parse().is_ok_and(|number: usize| number == played + 1 || number == played / 2 + 1);
    if expected { after.trim_start_matches(is_separator) } else { text }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The length of the move that starts `text`. In `1.h82.i9` the next number touches the row.
fn move_length(text: &str, next_number: Option<usize>) -> Option<usize> {
    let row = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    let (mut digits, after) = split_digits(row);
    if let Some(next_number) = next_number.filter(|_| after.starts_with('.') && after.len() > 1) {
        digits = digits
            .strip_suffix(&next_number.to_string())
            .filter(|row| !row.is_empty())
            .unwrap_or(digits);
    }
    (!digits.is_empty()).then_some(1 + digits.len())
}
