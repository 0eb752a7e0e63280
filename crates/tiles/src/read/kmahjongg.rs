//! KMahjongg's `.layout`: a grid of half tiles, drawn in text one layer after another.

use super::text::{self, Spot, excerpt};
use super::{BoardFormat, Expected, Finds, ParsedBoard, ReadError};
use crate::limits::{MAX_COORDINATE, MAX_LAYERS};
use crate::{BoardError, BoardFile, Place, TILE_SIZE, check_tile_count};

const HEADER: &str = "kmahjongg-layout-v";
const CELL: i32 = TILE_SIZE / 2;
/// Up to the far half of a tile at the greatest coordinate.
const MOST_CELLS: usize = (MAX_COORDINATE / CELL) as usize + 2;
const TOP_LEFT: u8 = b'1';

/// A line's number, and its text without the comment or the space around it.
type Line<'a> = (usize, &'a str);

struct Grid {
    width: usize,
    height: usize,
    depth: usize,
}

pub fn read(text: &str, finds: &mut Finds) -> Result<(), ReadError> {
    if !text.contains(HEADER) {
        return Ok(());
    }
    let mut lines = (1..).zip(text.lines().map(content)).filter(|(_, line)| !line.is_empty());
    while let Some((number, version)) =
        lines.find_map(|(number, line)| Some((number, line.strip_prefix(HEADER)?)))
    {
        let ends = |line: &str| [HEADER, "```", "~~~"].iter().any(|end| line.starts_with(end));
        let body = lines.clone().take_while(|(_, line)| !ends(line));
        finds.add(ParsedBoard::new(
            BoardFormat::Kmahjongg,
            None,
            layout((number, version), body),
        ))?;
    }
    Ok(())
}

fn content(line: &str) -> &str {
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
            grid => grid?,
        },
        _ => return Err(ReadError::UnknownVersion { version: excerpt(version) }),
    };
    let mut filled = Vec::new();
    for _ in 0..grid.height * grid.depth {
        let (line, row) = rows.next().ok_or_else(cut_short)?;
        if let Some(at) = row.chars().position(|cell| !is_cell(cell)) {
            return Err(ReadError::BadCell { line, column: at + 1 });
        }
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
            let spot = Spot { line, column: 1 };
            for (name, size) in &mut sizes {
                let Some(digits) = text.strip_prefix(*name) else { continue };
                let cells = text::whole_number(digits).and_then(text::count);
                let cells = cells.ok_or_else(|| spot.bad_value(name, Expected::Count))?;
                if *name == "d" && cells > MAX_LAYERS {
                    let error = BoardError::TooManyLayers { count: cells, limit: MAX_LAYERS };
                    return Err(error.into());
                }
                if cells > MOST_CELLS {
                    return Err(ReadError::GridTooLarge { line, cells, limit: MOST_CELLS });
                }
                if size.replace(cells).is_some_and(|earlier| earlier != cells) {
                    return Err(spot.repeated(name));
                }
            }
        }
        let header = Spot { line: header, column: 1 };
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
