//! Bytes as text, places in that text, and the numbers written there.

use std::cell::Cell;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// The bytes, from the first that is not ASCII, by which an encoding is guessed.
const SAMPLE: usize = 4096;
const LONGEST_EXCERPT: usize = 80;

/// The text, with every line ending in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    // A byte order mark, where there is one, overrides the guess.
    let (text, ..) = encoding_of(bytes).decode(bytes);
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // Every format is mostly ASCII, so in UTF-16 every other byte is zero.
    let units = bytes.as_chunks::<2>().0;
    let ascii_with_zero_at = |half: usize| {
        units.iter().filter(|unit| unit[half] == 0 && unit[1 - half] != 0).count() > units.len() / 4
    };
    if ascii_with_zero_at(1) {
        UTF_16LE
    } else if ascii_with_zero_at(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], false);
        detector.guess(Some(b"cn"), Utf8Detection::Allow)
    }
}

/// As much of a stranger's text as a name or a message can hold.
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
pub struct Spot {
    pub line: usize,
    pub column: usize,
}

const START: (usize, Spot) = (0, Spot { line: 1, column: 1 });

/// Turns byte offsets into lines and columns. It counts on from the last one, so that a fault in
/// each of many boards still costs one pass over the text.
pub struct Ruler<'a> {
    text: &'a str,
    last: Cell<(usize, Spot)>,
}

impl<'a> Ruler<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, last: Cell::new(START) }
    }

    pub fn spot(&self, offset: usize) -> Spot {
        let offset = self.text.floor_char_boundary(offset);
        let (from, mut spot) = if self.last.get().0 <= offset { self.last.get() } else { START };
        for letter in self.text[from..offset].chars() {
            spot = match letter {
                '\n' => Spot { line: spot.line + 1, column: 1 },
                _ => Spot { column: spot.column + 1, ..spot },
            };
        }
        self.last.set((offset, spot));
        spot
    }

    /// The last line that is not blank.
    pub fn last_line(&self) -> usize {
        self.spot(self.text.trim_end().len()).line
    }
}
