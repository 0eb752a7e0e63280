//! Splits a line of a typed move list into moves, numbers and words.

use super::names;
use crate::{Color, Point};

/// No result is longer than this, in bytes.
const LONGEST_RESULT: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// `None` if no board has such a point.
    Move(Option<Point>),
    Pass,
    Resign,
    Number(usize),
    /// The label of the next move, as in `B: h8`.
    Color(Color),
    /// All the rest of the line.
    Result,
    Unreadable,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The line from this token on.
    pub rest: &'a str,
}

/// Whatever is neither a letter nor a digit separates tokens.
pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let is_packed =
        line.starts_with(|c: char| c.is_ascii_digit()) && !line.contains(char::is_whitespace);
    let (mut unread, mut next_number) = (line, None);
    std::iter::from_fn(move || {
        let rest = unread.trim_start_matches(|c: char| !c.is_alphanumeric());
        let (kind, length) = first_token(rest, next_number)?;
        if let Kind::Number(number) = kind {
            next_number = number.checked_add(1).filter(|_| is_packed);
        }
        unread = &rest[length..];
        let text = rest[..length].trim_end_matches(|c: char| !c.is_alphanumeric() && c != '+');
        Some(Token { kind, text, rest })
    })
}

fn leading(text: &str, is_part: impl Fn(char) -> bool) -> &str {
    text.split(|c| !is_part(c)).next().unwrap_or_default()
}

fn first_token(text: &str, next_number: Option<usize>) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    if is_result(text) {
        return Some((Kind::Result, text.len()));
    }
    if first.is_ascii_digit() {
        let digits = leading(text, |c| c.is_ascii_digit());
        let size = leading(text, |c| c.is_ascii_digit() || "xX×".contains(c));
        if size.len() > digits.len() {
            return Some((Kind::Unreadable, size.len()));
        }
        return Some((digits.parse().map_or(Kind::Unreadable, Kind::Number), digits.len()));
    }
    let word = if first.is_ascii() {
        leading(text, |c| c.is_ascii_alphabetic())
    } else {
        leading(text, |c| c.is_alphanumeric() && !c.is_ascii())
    };
    if word.len() == 1
        && let Some(token) = move_token(text, next_number)
    {
        return Some(token);
    }
    let kind = match word.to_lowercase().as_str() {
        "pass" | "passes" | "停" | "停一手" | "虚着" | "パス" => Kind::Pass,
        "resign" | "resigns" | "resigned" | "认输" | "投了" => Kind::Resign,
        word => names::color(word).map_or(Kind::Unreadable, Kind::Color),
    };
    Some((kind, word.len()))
}

/// A column letter and a row, as in `h8`, `H 8` or `h-8`. In `1.h82.i9` the next number touches
/// the row.
fn move_token(text: &str, next_number: Option<usize>) -> Option<(Kind, usize)> {
    let row = text[1..].strip_prefix([' ', '-']).unwrap_or(&text[1..]);
    let mut digits = Some(leading(row, |c| c.is_ascii_digit())).filter(|row| !row.is_empty())?;
    let after = &row[digits.len()..];
    if let Some(number) = next_number.filter(|_| after.starts_with('.') && after.len() > 1) {
        let shorter = digits.strip_suffix(&number.to_string()).filter(|row| !row.is_empty());
        digits = shorter.unwrap_or(digits);
    }
    let point = format!("{}{digits}", &text[..1]).parse().ok();
    Some((Kind::Move(point), text.len() - row.len() + digits.len()))
}

/// As a task, a question or a part of a name: "black to win", "can white win?", "White: Darwin".
fn only_mentions_winning(text: &str) -> bool {
    let text = text.to_lowercase();
    let is_name = |word: &str| {
        let word = word.trim_start_matches("black").trim_start_matches("white");
        (word.contains("win") || word.contains("won"))
            && !["win", "wins", "won", "winner"].contains(&word)
    };
    text.contains(['?', '？'])
        || text.contains("to win")
        || text.split(|c: char| !c.is_ascii_alphabetic()).any(is_name)
}

/// A lone `0`, `d` or `black` is a result in SGF, but here it is more likely a damaged move.
fn is_result(rest: &str) -> bool {
    let has_move = || {
        rest.as_bytes()
            .windows(2)
            .any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
    };
    let text = rest.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '+');
    rest.len() <= LONGEST_RESULT
        && text.len() > 1
        && !has_move()
        && !only_mentions_winning(rest)
        && names::color(text).is_none()
        && names::result(text).is_some()
}
