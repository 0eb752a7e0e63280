//! The maps of Sheep a Sheep (羊了个羊), as its servers and players' tools write them.

use std::collections::{BTreeMap, HashMap};

use super::tree::Sort;
use super::value::Value;
use crate::read::text::Spot;
use crate::read::{BoardFormat, ParsedBoard, ReadError};
use crate::{BoardFile, Deal, FileTile, STANDARD_TRAY, TileId, check_tile_count};

pub const LAYERS: &str = "levelData";
pub const POOL: &str = "blockTypeData";
/// The `type` of a tile that is dealt from the pool.
const OPEN: i64 = 0;
/// The `moldType` of a blind tile.
const BLIND: i64 = 2;

/// Whether this is a map's `levelData` on its own.
pub fn is_layers(object: Value) -> bool {
    let is_tile = |tile: Value| ["rolNum", "rowNum", "layerNum"].iter().any(|name| tile.has(name));
    let has_tiles = |layer: Value| {
        layer.sort() == Sort::List && layer.items().is_ok_and(|mut t| t.any(is_tile))
    };
    object.entries().any(|(key, layer)| key.number().is_some() && has_tiles(layer))
}

pub fn read_layers(layers: Value) -> ParsedBoard {
    let board = listed(layers.called(LAYERS)).and_then(|tiles| board(&tiles));
    ParsedBoard::new(BoardFormat::SheepASheep, None, board)
}

pub fn read(map: Value) -> ParsedBoard {
    let key = map.entries().find(|(key, _)| key.text().as_deref() == Some("levelKey"));
    let name = key.and_then(|(_, key)| key.text()).filter(|key| key != "0");
    let (board, solution_ignored) = match whole_map(map) {
        Ok((board, ignored)) => (Ok(board), ignored),
        Err(fault) => (Err(fault), false),
    };
    ParsedBoard {
        solution_ignored,
        ..ParsedBoard::new(BoardFormat::SheepASheep, name.as_deref(), board)
    }
}

/// The board, and whether it had `operations` that do not win. Tools also write down attempts,
/// and lines that need the game's props, so a bad line is no reason to refuse the map.
fn whole_map(map: Value) -> Result<(BoardFile, bool), ReadError> {
    let tiles = listed(map.required(LAYERS)?)?;
    let mut board = board(&tiles)?;
    // A dealt map still has the pool that it was dealt from.
    if board.tiles.iter().any(|tile| tile.kind.is_none()) {
        let pool = map.get(POOL, |pool| pool.numbered(Value::whole, Value::count))?;
        board.pool = pool.unwrap_or_default();
        board.pool.retain(|_, triples| *triples > 0);
    }
    let is_empty = |list: &Value| list.items().is_ok_and(|mut items| items.next().is_none());
    let Some(operations) = map.optional("operations")?.filter(|list| !is_empty(list)) else {
        return Ok((board, false));
    };
    // A replay works out which tile covers which, so only a line that could win gets one.
    let is_dealt = board.tiles.iter().all(|tile| tile.kind.is_some());
    board.solution = picks(operations, &tiles, &board.tiles)
        .filter(|line| is_dealt && line.len() == tiles.len());
    if board.solution.is_some() && Deal::try_from(board.clone()).is_err() {
        board.solution = None;
    }
    let ignored = board.solution.is_none();
    Ok((board, ignored))
}

/// Each tile with the layer that it is listed under, bottom layer first.
fn listed(layers: Value) -> Result<Vec<(i32, Value)>, ReadError> {
    let layers = layers.numbered(Value::coordinate, |layer| match layer.sort() {
        Sort::Null => Ok(None),
        _ => layer.items().map(|_| Some(layer)),
    })?;
    let tiles = layers.iter().flat_map(|(&z, layer)| {
        layer.iter().flat_map(|layer| layer.items()).flatten().map(move |tile| (z, tile))
    });
    check_tile_count(tiles.clone().count())?;
    Ok(tiles.collect())
}

fn board(tiles: &[(i32, Value)]) -> Result<BoardFile, ReadError> {
    let tiles = tiles.iter().map(|&(z, object)| tile(object, z)).collect::<Result<_, _>>()?;
    Ok(BoardFile { tray: STANDARD_TRAY, tiles, pool: BTreeMap::new(), solution: None })
}

/// Protocol buffers leave out every field that is zero.
fn tile(object: Value, listed: i32) -> Result<FileTile, ReadError> {
    if let Some(layer) = object.get("layerNum", Value::coordinate)?.filter(|&z| z != listed) {
        let Spot { line, column } = object.spot();
        return Err(ReadError::LayerConflict { line, column, layer, listed });
    }
    Ok(FileTile {
        x: object.get("rolNum", Value::coordinate)?.unwrap_or(0),
        y: object.get("rowNum", Value::coordinate)?.unwrap_or(0),
        z: listed,
        kind: object.get("type", Value::whole)?.filter(|&kind| kind != OPEN),
        blind: object.get("moldType", Value::whole)? == Some(BLIND),
    })
}

/// The tiles that `operations` name by `id`, which is `layer-x-y` unless a tile says otherwise.
fn picks(operations: Value, objects: &[(i32, Value)], tiles: &[FileTile]) -> Option<Vec<TileId>> {
    let mut ids = HashMap::new();
    for (index, ((_, object), FileTile { x, y, z, .. })) in (0..).zip(objects.iter().zip(tiles)) {
        let id = object.optional("id").ok()?.and_then(Value::text);
        ids.insert(id.unwrap_or_else(|| format!("{z}-{x}-{y}").into()), TileId(index));
    }
    operations.items().ok()?.map(|id| ids.get(&id.text()?).copied()).collect()
}
