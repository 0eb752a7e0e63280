//! KMahjongg's `.layout`: a grid of half tiles, drawn in text one layer after another.

use super::text::{self, Line, Location, excerpt, is_fence, numbered_lines};
use super::{BoardFormat, Collection, Expected, ParsedBoard, ReadError};
use crate::limits::{MAX_COORDINATE, MAX_LAYERS};
use crate::{BoardError, BoardFile, Place, TILE_SIZE, check_tile_count};

/// KDE writes a `k` in front of it, and Mah does not.
const HEADER: &str = "mahjongg-layout-v";
const CELL: i32 = TILE_SIZE / 2;
/// Up to the far half of a tile at the greatest coordinate.
const MAX_CELLS: usize = (MAX_COORDINATE / CELL) as usize + 2;
const TOP_LEFT: u8 = b'1';

struct Grid {
    width: usize,
    height: usize,
    depth: usize,
}

pub fn read(text: &str, boards: &mut Collection) -> Result<(), ReadError> {
    if !text.contains(HEADER) {
        return Ok(());
    }
    let mut lines = numbered_lines(text);
    while let Some(header) = lines.find_map(|(number, line)| Some((number, version(line)?))) {
        let ends = |line: &str| version(line).is_some() || is_fence(line);
        let body = lines.clone().take_while(|(_, line)| !ends(line));
        let name = body.clone().find_map(|(_, line)| name(line));
        let body = body.map(|(number, line)| (number, without_comment(line)));
        let board = layout(header, body.filter(|(_, line)| !line.is_empty()));
        boards.add(ParsedBoard::new(BoardFormat::Kmahjongg, name, board))?;
    }
    Ok(())
}

/// The version that a header line gives.
fn version(line: &str) -> Option<&str> {
    line.strip_prefix('k').unwrap_or(line).strip_prefix(HEADER).map(without_comment)
}

/// From a comment such as `# name: Bridge`.
fn name(line: &str) -> Option<&str> {
    let (key, name) = line.strip_prefix('#')?.split_once(':')?;
    key.trim().eq_ignore_ascii_case("name").then_some(name)
}

fn without_comment(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or_default().trim();
    if line.starts_with("//") { "" } else { line }
}

fn layout<'a>(
    (header, version): Line,
    body: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<BoardFile, ReadError> {
    let is_size = |(_, line): &Line| line.starts_with(['w', 'h', 'd']);
    let cut_short = || ReadError::CutShort { line: body.clone().last().map_or(header, |l| l.0) };
    let mut rows = body.clone().skip_while(|line| version != "1.0" && is_size(line)).peekable();
    let grid = match version {
        "1.0" => Grid { width: 32, height: 16, depth: 5 },
        "1.1" => match Grid::of_sizes(header, body.clone().take_while(is_size)) {
            Err(ReadError::MissingField { .. } | ReadError::BadValue { .. })
                if rows.peek().is_none() =>
            {
                return Err(cut_short());
            }
            // A stray line among the sizes hides those after it.
            Err(missing @ ReadError::MissingField { .. }) => {
                rows.next().map(check_cells).transpose()?;
                return Err(missing);
            }
            grid => grid?,
        },
        _ => return Err(ReadError::UnknownVersion { version: excerpt(version) }),
    };
    let mut filled = Vec::new();
    for _ in 0..grid.height * grid.depth {
        let (line, row) = rows.next().ok_or_else(cut_short)?;
        check_cells((line, row))?;
        if row.len() < grid.width && rows.peek().is_none() {
            return Err(cut_short());
        }
        if row.len() != grid.width {
            return Err(ReadError::BadRow { line, cells: row.len(), width: grid.width });
        }
        filled.push(row);
    }
    // Words may follow a layout, but another row means that its size is wrong.
    let is_row = |(_, row): &Line| row.len() == grid.width && row.chars().all(is_cell);
    match rows.next().filter(is_row) {
        Some((line, _)) => Err(ReadError::ExtraRows { line, rows: filled.len() }),
        None => grid.board(&filled),
    }
}

fn check_cells((line, row): Line) -> Result<(), ReadError> {
    let stray = row.chars().position(|cell| !is_cell(cell));
    stray.map_or(Ok(()), |at| Err(ReadError::BadCell { line, column: at + 1 }))
}

fn is_cell(cell: char) -> bool {
    matches!(cell, '.' | '1'..='4')
}

impl Grid {
    /// From the `w`, `h` and `d` lines, in any order.
    fn of_sizes<'a>(
        header: usize,
        lines: impl Iterator<Item = Line<'a>>,
    ) -> Result<Self, ReadError> {
        let mut sizes = [("w", None), ("h", None), ("d", None)];
        for (line, text) in lines {
            let location = Location { line, column: 1 };
            for (name, size) in &mut sizes {
                let Some(digits) = text.strip_prefix(*name) else { continue };
                let cells = text::whole_number(digits).and_then(text::count);
                let cells = cells.ok_or_else(|| location.bad_value(name, Expected::Count))?;
                if *name == "d" && cells > MAX_LAYERS {
                    let error = BoardError::TooManyLayers { count: cells, limit: MAX_LAYERS };
                    return Err(error.into());
                }
                if cells > MAX_CELLS {
                    return Err(ReadError::GridTooLarge { line, cells, limit: MAX_CELLS });
                }
                if size.replace(cells).is_some_and(|earlier| earlier != cells) {
                    return Err(location.repeated(name));
                }
            }
        }
        let header = Location { line: header, column: 1 };
        let [width, height, depth] = sizes.map(|(name, size)| size.ok_or(header.missing(name)));
        Ok(Self { width: width?, height: height?, depth: depth? })
    }

    fn board(&self, rows: &[&str]) -> Result<BoardFile, ReadError> {
        let places = rows.iter().enumerate().flat_map(|(at, row)| {
            let (y, z) = ((at % self.height) as i32, (at / self.height) as i32);
            let corners = (0..).zip(row.bytes()).filter(|&(_, cell)| cell == TOP_LEFT);
            corners.map(move |(x, _)| Place::new(x * CELL, y * CELL, z))
        });
        check_tile_count(places.clone().count())?;
        Ok(BoardFile::blank(places))
    }
}
