//! Sheepfold's own deals and layouts.

use serde::de::DeserializeOwned;

use super::value::Value;
use crate::limits::MAX_KINDS;
use crate::read::{BoardFormat, DealPreferences, ParsedBoard, ReadError};
use crate::{BoardFile, FileTile, STANDARD_TRAY, TileId, check_tile_count};

pub fn read(object: Value) -> ParsedBoard {
    let field = |name| object.optional(name).ok().flatten();
    let kinds = field("kinds").and_then(|kinds| kinds.count().ok());
    let preferences = DealPreferences {
        kinds: kinds.filter(|kinds| (1..=MAX_KINDS).contains(kinds)),
        difficulty: field("difficulty").and_then(named),
        faces: field("faces").and_then(named),
    };
    let name = field("name").and_then(Value::text);
    ParsedBoard {
        preferences,
        ..ParsedBoard::new(BoardFormat::Sheepfold, name.as_deref(), board(object))
    }
}

fn named<T: DeserializeOwned>(word: Value) -> Option<T> {
    serde_json::from_value(word.text()?.into()).ok()
}

fn board(object: Value) -> Result<BoardFile, ReadError> {
    let tiles = object.required("tiles")?.items()?;
    check_tile_count(tiles.clone().count())?;
    let pool = object.get("pool", |pool| pool.numbered(Value::whole, Value::count))?;
    Ok(BoardFile {
        tray: object.get("tray", Value::count)?.unwrap_or(STANDARD_TRAY),
        tiles: tiles.map(tile).collect::<Result<_, _>>()?,
        pool: pool.unwrap_or_default(),
        solution: object.get("solution", |picks| picks.items()?.map(pick).collect())?,
    })
}

fn tile(object: Value) -> Result<FileTile, ReadError> {
    Ok(FileTile {
        x: object.required("x")?.coordinate()?,
        y: object.required("y")?.coordinate()?,
        z: object.required("z")?.coordinate()?,
        kind: object.get("kind", Value::whole)?,
        blind: object.get("blind", Value::flag)?.unwrap_or(false),
    })
}

/// An index too large for an id becomes the largest, which is no tile's either.
fn pick(index: Value) -> Result<TileId, ReadError> {
    Ok(TileId(index.count()?.try_into().unwrap_or(u16::MAX)))
}
