use serde::Serialize;
use ts_rs::TS;

use super::{Game, Position, Status, Tool, Tools};
use crate::{Kind, Shape, TILE_SIZE, TileId};

/// All that a player may know of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub board: Vec<BoardTile>,
    pub tray: Vec<LooseTile>,
    pub held: Vec<LooseTile>,
    pub slots: usize,
    pub score: u32,
    /// The part of a win's score that comes from unused tools.
    pub bonus: u32,
    pub tools: Tools,
    /// The tools that the game began with.
    pub allowance: Tools,
    /// The tools that would do something now.
    pub usable: Vec<Tool>,
    pub status: Status,
    pub tiles_left: usize,
    pub kinds_left: Vec<KindCount>,
    /// Of the board as dealt, so that the picture keeps its size as tiles leave.
    pub bounds: Bounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct BoardTile {
    pub id: TileId,
    pub x: i32,
    pub y: i32,
    pub z: i32,
    /// `None` while a blind tile is covered.
    pub kind: Option<Kind>,
    pub free: bool,
}

/// A tile in the tray or the holding row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LooseTile {
    pub id: TileId,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KindCount {
    pub kind: Kind,
    pub count: usize,
}

/// The smallest rectangle around a shape's tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Bounds {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Bounds {
    pub fn of(shape: &Shape) -> Self {
        let (mut left, mut top, mut right, mut bottom) = (i32::MAX, i32::MAX, i32::MIN, i32::MIN);
        for place in shape.places() {
            (left, right) = (left.min(place.x), right.max(place.x + TILE_SIZE));
            (top, bottom) = (top.min(place.y), bottom.max(place.y + TILE_SIZE));
        }
        Self { x: left, y: top, width: right - left, height: bottom - top }
    }
}

impl Game {
    pub fn view(&self) -> View {
        let position = self.position();
        let loose = |ids: &[TileId]| {
            ids.iter().map(|&id| LooseTile { id, kind: position.kind(id) }).collect()
        };
        let counts = (0..).map(Kind).zip(position.kind_counts()).filter(|&(_, count)| count > 0);
        View {
            board: position.board().map(|id| board_tile(position, id)).collect(),
            tray: loose(position.tray()),
            held: loose(position.held()),
            slots: position.slots(),
            score: self.score(),
            bonus: self.bonus(),
            tools: self.tools(),
            allowance: self.allowance(),
            usable: Tool::ALL.into_iter().filter(|&tool| self.check(tool).is_ok()).collect(),
            status: self.status(),
            tiles_left: position.tiles_left(),
            kinds_left: counts.map(|(kind, count)| KindCount { kind, count }).collect(),
            bounds: Bounds::of(position.shape()),
        }
    }
}

fn board_tile(position: &Position, id: TileId) -> BoardTile {
    let place = position.shape().place(id);
    let free = position.is_free(id);
    let kind = (free || !place.blind).then(|| position.kind(id));
    BoardTile { id, x: place.x, y: place.y, z: place.z, kind, free }
}
