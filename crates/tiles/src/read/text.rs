//! Places in a text, and the names and numbers written there.

use std::cell::Cell;

const LONGEST_EXCERPT: usize = 80;

/// A line's number from 1, and its text.
pub type Line<'a> = (usize, &'a str);

/// The lines that are not blank, without the spaces and control characters around them.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text.lines().map(|line| line.trim_matches(is_blank));
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

/// Whether a line opens or closes a block of code in Markdown.
pub fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}

pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || letter == '\u{feff}'
}

/// Text from a file, cut to one short line for a name or a message.
pub fn excerpt(text: &str) -> String {
    let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
    text.trim().chars().take(LONGEST_EXCERPT).map(printable).collect()
}

/// A whole number, however a script wrote it: `4`, `4.0` or `4e0`.
pub fn whole_number(text: &str) -> Option<i128> {
    let text = text.trim();
    // The digits are tried first, since a float rounds long numbers.
    let digits = match text.split_once('.') {
        Some((digits, fraction)) if fraction.bytes().all(|digit| digit == b'0') => digits,
        _ => text,
    };
    let float = || text.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
    digits.parse().ok().or_else(|| Some(float()? as i128))
}

/// A coordinate too large for its type becomes the largest, which is still past the limit.
pub fn coordinate(number: i128) -> i32 {
    number.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// Likewise for a count; `None` if it is negative.
pub fn count(number: i128) -> Option<usize> {
    (number >= 0).then(|| number.try_into().unwrap_or(usize::MAX))
}

/// A place in a text, counted from 1.
#[derive(Clone, Copy)]
pub struct Location {
    pub line: usize,
    pub column: usize,
}

const START: (usize, Location) = (0, Location { line: 1, column: 1 });

/// Turns byte offsets into lines and columns. It continues from the last offset, so that a fault in
/// each of many boards still costs one pass over the text.
pub struct LineIndex<'a> {
    text: &'a str,
    last: Cell<(usize, Location)>,
}

impl<'a> LineIndex<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, last: Cell::new(START) }
    }

    pub fn location(&self, offset: usize) -> Location {
        let offset = self.text.floor_char_boundary(offset);
        let (from, mut location) =
            if self.last.get().0 <= offset { self.last.get() } else { START };
        for letter in self.text[from..offset].chars() {
            location = match letter {
                '\n' => Location { line: location.line + 1, column: 1 },
                _ => Location { column: location.column + 1, ..location },
            };
        }
        self.last.set((offset, location));
        location
    }

    /// The last line that is not blank.
    pub fn last_line(&self) -> usize {
        self.location(self.text.trim_end().len()).line
    }
}
