//! The two formats of the Piskvork match manager: `.psq` and the older `.rec`.

use super::{Record, RecordError, UNKNOWN_PLAYER, error, filled_lines, player_named, rule_named};
use crate::{Game, Rule, Size};

const HEADER: &str = "Piskvorky";

pub fn is_psq(text: &str) -> bool {
    text.trim_start().get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

pub fn is_rec(text: &str) -> bool {
    filled_lines(text).take(3).any(|(_, line)| coordinates(line).is_some())
}

/// A line of `x,y` or `x,y,milliseconds`.
fn coordinates(line: &str) -> Option<(i64, i64)> {
    let fields: Vec<i64> =
        line.splitn(4, ',').map(|field| field.trim().parse().ok()).collect::<Option<_>>()?;
    matches!(fields.len(), 2 | 3).then(|| (fields[0], fields[1]))
}

/// A name may be anything but this, which is a move, or a damaged one.
fn looks_like_a_move(line: &str) -> bool {
    let is_number = |field: &str| field.trim().parse::<i64>().is_ok();
    (line.contains(',') && line.split(',').any(is_number))
        || (words(line).nth(1).is_some() && words(line).all(is_number))
}

/// Splits at a comma, and at what an editor or a spreadsheet may put in its place.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;，".contains(c)).filter(|word| !word.is_empty())
}

/// The rule in a last line such as `1,Renju`.
fn rule_line(line: &str) -> Option<Rule> {
    let (number, name) = line.split_once(',')?;
    let is_name = name.chars().filter(|c| c.is_alphabetic()).count() > 2 && !name.contains(',');
    (number.trim().parse::<i64>().is_ok() && is_name).then(|| rule_named(name))
}

pub fn read_psq(text: &str) -> Result<Record, RecordError> {
    let mut lines: Vec<(usize, &str)> = filled_lines(text).collect();
    let rule = lines.last().and_then(|(_, line)| rule_line(line));
    lines.truncate(lines.len() - usize::from(rule.is_some()));
    lines.pop_if(|(_, error_code)| error_code.parse::<i64>().is_ok());
    let (&(line, header), body) = lines.split_first().ok_or(RecordError::Empty)?;

    let mut record = Record::from(Game::new(rule.unwrap_or_default(), header_size(header, line)?));
    let name_count =
        body.iter().rev().take(2).take_while(|(_, line)| !looks_like_a_move(line)).count();
    let (moves, names) = body.split_at(body.len() - name_count);
    name_players(&mut record, names);
    play_all(record, moves, 1)
}

fn header_size(header: &str, line: usize) -> Result<Size, RecordError> {
    let text = header
        .get(HEADER.len()..)
        .and_then(|rest| rest.split(',').next())
        .unwrap_or_default()
        .trim();
    let sides =
        text.split_once(['x', 'X']).map(|(width, height)| (width.parse::<Size>(), height.parse()));
    match sides {
        Some((Ok(width), Ok(height))) if width == height => Ok(width),
        _ => Err(RecordError::BadSize { line, text: error::excerpt(text) }),
    }
}

pub fn read_rec(text: &str) -> Result<Record, RecordError> {
    let lines: Vec<(usize, &str)> = filled_lines(text).collect();
    let (names, moves) = lines
        .split_at(lines.iter().take(2).take_while(|(_, line)| !looks_like_a_move(line)).count());
    // Without its names this could as well be a `.psq` that has lost its header, and counts from 1.
    if let Some(&(line, text)) = moves.first().filter(|(line, _)| *line <= 2) {
        return Err(RecordError::Syntax { line, text: error::excerpt(text) });
    }
    let mut record = Record::from(Game::new(Rule::default(), Size::LARGE));
    name_players(&mut record, names);
    play_all(record, moves, 0)
}

fn name_players(record: &mut Record, names: &[(usize, &str)]) {
    [record.black, record.white] =
        [0, 1].map(|index| names.get(index).and_then(|(_, name)| player_named(name)));
}

/// Plays lines of coordinates that count from `origin`.
fn play_all(
    mut record: Record,
    moves: &[(usize, &str)],
    origin: i64,
) -> Result<Record, RecordError> {
    let size = record.game.size();
    for &(line, text) in moves {
        let point = coordinates(text)
            .and_then(|(x, y)| size.point_from_top(x.checked_sub(origin)?, y.checked_sub(origin)?));
        record.push(point, text, line)?;
    }
    Ok(record)
}

pub fn write_psq(record: &Record) -> String {
    let (game, size) = (&record.game, record.game.size());
    let mut lines = vec![format!("{HEADER} {size}x{size}, 11:11, 0")];
    lines.extend(game.moves().iter().map(|&point| {
        let (x, y) = size.coordinates_from_top(point);
        format!("{},{},0", x + 1, y + 1)
    }));
    lines.extend([&record.black, &record.white].map(|name| name_line(name.as_deref())));
    let (initial, rest) = game.rule().name().split_at(1);
    lines.extend(["-1".to_owned(), format!("0,{}{rest}", initial.to_uppercase())]);
    lines.join("\r\n") + "\r\n"
}

/// The format has no quoting, so a name gives up whatever would make it read as something else.
fn name_line(name: Option<&str>) -> String {
    let name = name.unwrap_or_default().replace(char::is_control, " ");
    let name = if looks_like_a_move(&name) { Vec::from_iter(words(&name)).join("_") } else { name };
    player_named(&name).unwrap_or_else(|| UNKNOWN_PLAYER.to_owned())
}
