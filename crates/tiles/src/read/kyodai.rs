//! Kyodai Mahjongg's `.lay`: a header, a name, and a `0` or `1` for each cell of a fixed grid.

use super::text::{Line, is_fence, numbered_lines};
use super::{BoardFormat, Collection, ParsedBoard, ReadError};
use crate::{BoardFile, Place, TILE_SIZE};

pub const HEADER: &str = "Kyodai ";
/// In cells of half a tile.
const COLUMNS: usize = 34;
const ROWS: usize = 20;
const LAYERS: usize = 5;
const CELLS: usize = COLUMNS * ROWS * LAYERS;
const TOP_LEFT: char = '1';

pub fn read(text: &str, boards: &mut Collection) -> Result<(), ReadError> {
    if !text.contains(HEADER) {
        return Ok(());
    }
    let mut lines = numbered_lines(text);
    while let Some((header, _)) = lines.find(|(_, line)| is_header(line)) {
        let is_in_layout = |(_, line): &Line| !is_header(line) && !is_fence(line);
        let mut body = lines.clone().take_while(is_in_layout).peekable();
        // The name may be left empty. A category may follow it.
        let name = body.next_if(|(_, line)| line.len() < COLUMNS || !line.chars().all(is_cell));
        let last_line = name.map_or(header, |(line, _)| line);
        let name = name.and_then(|(_, line)| line.split("::").next());
        boards.add(ParsedBoard::new(BoardFormat::Kyodai, name, layout(body, last_line)))?;
    }
    Ok(())
}

/// Such as `Kyodai 6.0`. Every known version has the same grid.
fn is_header(line: &str) -> bool {
    let is_version = |version: &str| version.trim().chars().all(|c| c.is_ascii_digit() || c == '.');
    line.strip_prefix(HEADER).is_some_and(is_version)
}

fn is_cell(cell: char) -> bool {
    matches!(cell, '0' | '1' | ' ' | '\t')
}

/// The cells are one line in a file, but an editor or a chat may have wrapped it.
fn layout<'a>(
    body: impl Iterator<Item = Line<'a>>,
    mut last_line: usize,
) -> Result<BoardFile, ReadError> {
    let mut cells = String::new();
    for (line, row) in body {
        match row.chars().position(|cell| !is_cell(cell)) {
            None => cells.extend(row.split_whitespace()),
            // Words may follow a whole layout.
            Some(_) if cells.len() >= CELLS => break,
            Some(at) => return Err(ReadError::BadKyodaiCell { line, column: at + 1 }),
        }
        last_line = line;
    }
    if cells.len() != CELLS {
        return Err(ReadError::WrongCellCount {
            line: last_line,
            cells: cells.len(),
            expected: CELLS,
        });
    }
    let units = |cells: usize| cells as i32 * (TILE_SIZE / 2);
    let place = |(at, _)| {
        Place::new(units(at % COLUMNS), units(at / COLUMNS % ROWS), (at / COLUMNS / ROWS) as i32)
    };
    Ok(BoardFile::blank(cells.match_indices(TOP_LEFT).map(place)))
}
