//! What SGF's properties mean for Gomoku.

use super::sgf_syntax::{Node, Property};
use super::{Record, RecordError, error, player_named, rule_named};
use crate::{Color, Game, Outcome, Size};

/// Gomoku is 4, but its programs also write Go's 1 and, for renju, 5.
const GAME_NUMBERS: [&str; 3] = ["1", "4", "5"];

pub fn read(nodes: &[Node]) -> Result<Record, RecordError> {
    let find = |name: &str| {
        let property = nodes.iter().flatten().find(|property| property.name == name)?;
        Some((property.values.first()?.trim(), property.line)).filter(|(text, _)| !text.is_empty())
    };
    if let Some((text, line)) = find("GM").filter(|(text, _)| !GAME_NUMBERS.contains(text)) {
        return Err(RecordError::OtherGame { line, text: error::excerpt(text) });
    }
    let size = find("SZ").map_or(Ok(Size::STANDARD), |(text, line)| {
        read_size(text).ok_or_else(|| RecordError::BadSize { line, text: error::excerpt(text) })
    })?;
    let rule = find("RU").map(|(text, _)| rule_named(text)).unwrap_or_default();

    let mut record = Record::from(Game::new(rule, size));
    [record.black, record.white] =
        ["PB", "PW"].map(|name| find(name).and_then(|(text, _)| player_named(text)));
    for node in nodes {
        read_node(&mut record, node)?;
    }
    if let Some(loser) = find("RE").and_then(|(text, _)| resigned(text)) {
        // If the moves have already decided the game, they stand.
        record.game.resign(loser).ok();
    }
    Ok(record)
}

fn read_size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once(':').unwrap_or((text, text));
    width.parse().ok().filter(|&width: &Size| height.parse() == Ok(width))
}

fn resigned(result: &str) -> Option<Color> {
    match result.to_uppercase().as_str() {
        "B+R" | "B+RESIGN" => Some(Color::White),
        "W+R" | "W+RESIGN" => Some(Color::Black),
        _ => None,
    }
}

fn values<'a>(node: &'a Node, name: &'a str) -> impl Iterator<Item = (&'a str, usize)> {
    let named = node.iter().filter(move |property| property.name == name);
    named.flat_map(|Property { values, line, .. }| {
        values.iter().map(|value| (value.as_str(), *line))
    })
}

fn read_node(record: &mut Record, node: &Node) -> Result<(), RecordError> {
    // Stones that are set up rather than played count as moves, if they can have alternated.
    let mut set_up = [values(node, "AB"), values(node, "AW")];
    while let Some((color, (text, line))) = [record.game.to_move(), !record.game.to_move()]
        .into_iter()
        .find_map(|color| Some((color, set_up[color as usize].next()?)))
    {
        play(record, color, text, line)?;
    }
    for property in node {
        let Some(color) = Color::BOTH.into_iter().find(|&color| property.name == letter(color))
        else {
            continue;
        };
        for text in &property.values {
            play(record, color, text, property.line)?;
        }
    }
    for (text, _) in values(node, "C").filter(|(text, _)| !text.is_empty()) {
        let comment = record.comments.entry(record.game.moves().len()).or_default();
        if !comment.is_empty() {
            comment.push('\n');
        }
        comment.push_str(text);
    }
    Ok(())
}

fn play(record: &mut Record, color: Color, text: &str, line: usize) -> Result<(), RecordError> {
    let (size, expected) = (record.game.size(), record.game.to_move());
    let point = match text.trim().to_ascii_lowercase().as_bytes() {
        // A pass. Unless it ends the game, the next move is out of turn.
        [] => return Ok(()),
        b"tt" if size.lines() < 20 => return Ok(()),
        &[x, y] => {
            size.point_from_top(i64::from(x) - i64::from(b'a'), i64::from(y) - i64::from(b'a'))
        }
        _ => None,
    };
    if color != expected {
        return Err(RecordError::OutOfTurn {
            line,
            number: record.game.moves().len() + 1,
            expected,
        });
    }
    record.push(point, text, line)
}

fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

pub fn write(record: &Record) -> String {
    let (game, size) = (&record.game, record.game.size());
    let result = game.outcome().map(|outcome| match outcome {
        Outcome::Five { winner, .. } => format!("{}+", letter(*winner)),
        Outcome::Resignation { winner } => format!("{}+R", letter(*winner)),
        Outcome::Foul { .. } => "W+F".to_owned(),
        Outcome::Draw => "0".to_owned(),
    });
    let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{}]", game.rule());
    sgf += &text_property("PB", record.black.as_ref());
    sgf += &text_property("PW", record.white.as_ref());
    sgf += &text_property("RE", result.as_ref());
    sgf += &text_property("C", record.comments.get(&0));
    for (index, &point) in game.moves().iter().enumerate() {
        let (x, y) = size.coordinates_from_top(point);
        let wrap = if index % 10 == 0 { "\n" } else { "" };
        sgf += &format!(
            "{wrap};{}[{}{}]",
            letter(Color::after(index)),
            char::from(b'a' + x),
            char::from(b'a' + y)
        );
        sgf += &text_property("C", record.comments.get(&(index + 1)));
    }
    sgf + ")\n"
}

fn text_property(name: &str, text: Option<&String>) -> String {
    text.map(|text| format!("{name}[{}]", text.replace('\\', "\\\\").replace(']', "\\]")))
        .unwrap_or_default()
}
