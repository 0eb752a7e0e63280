//! Sheepfold's own deals and layouts.

use serde::Deserialize;
use serde_json::{Value, from_value};

use super::parse::Source;
use super::scalars::{Count, Flag, Int, Numbered, label};
use crate::limits::MAX_KINDS;
use crate::read::{BoardFormat, DealPreferences, ParsedBoard, ReadError};
use crate::{BoardFile, FileTile, STANDARD_TRAY, TileId, check_tile_limit};

/// Read apart from the board, so that a faulty board still has its name.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Details {
    name: Value,
    kinds: Value,
    difficulty: Value,
    faces: Value,
}

#[derive(Deserialize)]
struct Board {
    tray: Option<Count>,
    tiles: Vec<Tile>,
    pool: Option<Numbered<Count>>,
    solution: Option<Vec<Count>>,
}

#[derive(Deserialize)]
struct Tile {
    x: Int,
    y: Int,
    z: Int,
    kind: Option<Int>,
    blind: Option<Flag>,
}

pub fn read(source: Source, tile_count: usize) -> ParsedBoard {
    let Details { name, kinds, difficulty, faces } = source.try_parse().unwrap_or_default();
    let kinds = label(&kinds).and_then(|kinds| from_value(kinds.into()).ok());
    let preferences = DealPreferences {
        kinds: kinds.map(|Count(kinds)| kinds).filter(|kinds| (1..=MAX_KINDS).contains(kinds)),
        difficulty: from_value(difficulty).ok(),
        faces: from_value(faces).ok(),
    };
    let board = board(source, tile_count);
    ParsedBoard {
        preferences,
        ..ParsedBoard::new(BoardFormat::Sheepfold, label(&name).as_deref(), board)
    }
}

fn board(source: Source, tile_count: usize) -> Result<BoardFile, ReadError> {
    check_tile_limit(tile_count)?;
    let Board { tray, tiles, pool, solution } = source.parse()?;
    let tile = |Tile { x, y, z, kind, blind }| FileTile {
        x: x.coordinate(),
        y: y.coordinate(),
        z: z.coordinate(),
        kind: kind.map(|Int(kind)| kind),
        blind: blind.is_some_and(|Flag(blind)| blind),
    };
    // An index too large for an id becomes the largest, which is no tile's either.
    let pick = |Count(index)| TileId(index.try_into().unwrap_or(u16::MAX));
    Ok(BoardFile {
        tray: tray.map_or(STANDARD_TRAY, |Count(slots)| slots),
        tiles: tiles.into_iter().map(tile).collect(),
        pool: pool.map(Numbered::pool).unwrap_or_default(),
        solution: solution.map(|picks| picks.into_iter().map(pick).collect()),
    })
}
