//! Gomocup's opening lists: one opening a line, as `x,y` offsets from the centre.

use super::builder::Builder;
use super::collection::Collector;
use super::error::{Note, RecordError};
use super::model::Record;
use super::text::{content_lines, excerpt, fields};
use crate::{Point, Rule, Size};

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    content_lines(text).filter(|(_, line)| line.contains(char::is_alphanumeric))
}

fn pairs(line: &str) -> Option<Vec<[i8; 2]>> {
    let line = line.replace('"', " ").replace('−', "-");
    let numbers: Vec<i8> = fields(&line).map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let (pairs, odd) = numbers.as_chunks();
    (odd.is_empty() && !pairs.is_empty()).then(|| pairs.to_vec())
}

/// A line of one pair is as likely a move of a `.psq`, so it counts only if a list is `expected`.
pub fn is_list(text: &str, expected: bool) -> bool {
    // The sign tells an exponent, as in 1.0E+00, from a numbered move such as 1.e5.
    let is_numbers = |line: &str| {
        line.contains([',', ';', '\t'])
            && fields(line).count() >= 4
            && !line
                .to_lowercase()
                .replace("e+", "")
                .replace("e-", "")
                .contains(char::is_alphabetic)
    };
    (expected && lines(text).next().is_some_and(|(_, line)| pairs(line).is_some()))
        || lines(text)
            .take(3)
            .any(|(_, line)| is_numbers(line) || pairs(line).is_some_and(|pairs| pairs.len() > 1))
}

pub fn read(text: &str, size: Option<Size>, games: &mut Collector) -> Result<(), RecordError> {
    let size = size.unwrap_or_else(|| {
        let mut offsets = lines(text).filter_map(|(_, line)| pairs(line)).flatten();
        if offsets.all(|offset| point(Size::STANDARD, offset).is_some()) {
            return Size::STANDARD;
        }
        games.note(Note::AssumedSize { size: Size::LARGE });
        Size::LARGE
    });
    // Coordinates from a corner look like this too, and no opening that is near the centre does.
    let mut numbers =
        lines(text).filter_map(|(_, line)| pairs(line)).flatten().flatten().peekable();
    if numbers.peek().is_some() && numbers.all(|number| number > 0) {
        games.note(Note::AssumedOffsets);
    }
    for (line, text) in lines(text) {
        if text.starts_with(char::is_alphabetic) {
            games.note(Note::SkippedLine { line, text: excerpt(text) });
        } else {
            games.add(read_opening(text, line, size))?;
        }
    }
    Ok(())
}

fn point(size: Size, [x, y]: [i8; 2]) -> Option<Point> {
    let centre = i64::from(size.lines() / 2);
    size.point_from_top(centre + i64::from(x), centre + i64::from(y))
}

fn read_opening(text: &str, line: usize, size: Size) -> Result<Record, RecordError> {
    let mut builder = Builder::new(Rule::default(), size);
    let bad = || RecordError::BadOffsets { line, text: excerpt(text) };
    for [x, y] in pairs(text).ok_or_else(bad)? {
        builder.play(point(size, [x, y]), &format!("{x},{y}"), line)?;
    }
    Ok(builder.finish())
}
