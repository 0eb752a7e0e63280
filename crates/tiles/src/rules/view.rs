use serde::Serialize;
use ts_rs::TS;

use super::sight::shadow;
use super::{Game, Position, Status, Tool, ToolCounts};
use crate::sort::CompactSort;
use crate::{Hold, Kind, Shape, TILE_SIZE, TileId, TwistKind};

/// The screen has a shade for one pick, for two, and for this many or more.
const MOST_PICKS_SHOWN: usize = 3;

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
    pub tools: ToolCounts,
    /// The tools that the game began with.
    pub allowance: ToolCounts,
    /// The tools that would do something now.
    pub usable: Vec<Tool>,
    pub status: Status,
    /// It is lost because no tile can be picked, and not by a full tray.
    pub stuck: bool,
    /// The kinds that open locks. A lock and its keys take their colour from their place here.
    pub keys: Vec<Kind>,
    /// Those of the deal, spent or not.
    pub twists: Vec<TwistKind>,
    pub tiles_left: usize,
    pub kinds_left: Vec<KindCount>,
    /// Of the board as dealt, so that the picture keeps its size as tiles leave.
    pub bounds: Bounds,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardTile {
    pub id: TileId,
    pub x: i32,
    pub y: i32,
    pub z: i32,
    /// `None` while a blind tile is covered.
    pub kind: Option<Kind>,
    pub free: bool,
    /// The tiles that lie directly on it. Following these links reaches all its blockers.
    pub covered_by: Vec<TileId>,
    /// `None` while no part of it shows.
    pub sight: Option<TileSight>,
    /// Left out while no part of it shows, and once its twist is spent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub twist: Option<TileTwist>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TileTwist {
    pub hold: Hold,
    /// Whether it would be refused even if it were free.
    pub holds_back: bool,
}

/// What shows of a tile on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TileSight {
    /// The picks that would free it: 0, 1, 2, or 3 for three or more.
    pub picks: usize,
    /// Whether enough shows for its face to be drawn.
    pub readable: bool,
    /// The layers of the pile that it tops, itself included.
    pub height: usize,
    /// Which of its 8 × 8 cells show: rows from the top, with the lowest bit on the left.
    pub rows: [u8; 8],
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
            board: board_tiles(position),
            tray: loose(position.tray()),
            held: loose(position.held()),
            slots: position.slots(),
            score: self.score(),
            bonus: self.bonus(),
            tools: self.tools(),
            allowance: self.allowance(),
            usable: Tool::ALL.into_iter().filter(|&tool| self.check(tool).is_ok()).collect(),
            status: self.status(),
            stuck: position.is_stuck(),
            keys: position.key_kinds(),
            twists: self.deal().twist_kinds(),
            tiles_left: position.tiles_left(),
            kinds_left: counts.map(|(kind, count)| KindCount { kind, count }).collect(),
            bounds: Bounds::of(position.shape()),
        }
    }
}

fn board_tiles(position: &Position) -> Vec<BoardTile> {
    let shape = position.shape();
    let mut bottom_up = Vec::from_iter(position.board());
    bottom_up.compact_sort_by_key(|&id| shape.place(id).z);
    let mut heights = vec![1; shape.tile_count()];
    let mut tiles = Vec::from_iter(bottom_up.into_iter().map(|id| {
        let height = heights[id.index()];
        let tile = board_tile(position, id, height);
        for upper in &tile.covered_by {
            heights[upper.index()] = heights[upper.index()].max(height + 1);
        }
        tile
    }));
    tiles.compact_sort_by_key(|tile| tile.id);
    tiles
}

fn board_tile(position: &Position, id: TileId, height: usize) -> BoardTile {
    let shape = position.shape();
    let place = shape.place(id);
    let (mut covered_by, mut hidden) = (Vec::new(), 0);
    for &upper in shape.above(id).iter().filter(|&&upper| position.is_on_board(upper)) {
        let over = shape.place(upper);
        if hidden != u64::MAX {
            hidden |= shadow(over, place);
        }
        // Listing every tile above would make a deep board's view many times larger.
        if !covered_by.iter().any(|&other| over.covers(shape.place(other))) {
            covered_by.retain(|&other| !shape.place(other).covers(over));
            covered_by.push(upper);
        }
    }
    let sight = (hidden != u64::MAX).then(|| TileSight {
        picks: position.picks_to_free(id, MOST_PICKS_SHOWN),
        readable: position.is_readable(id),
        height,
        rows: (!hidden).to_le_bytes(),
    });
    let free = position.is_free(id);
    let kind = (free || !place.blind).then(|| position.kind(id));
    let twist = sight.and_then(|_| position.hold(id));
    let twist = twist.map(|hold| TileTwist { hold, holds_back: position.check_hold(id).is_err() });
    BoardTile { id, x: place.x, y: place.y, z: place.z, kind, free, covered_by, sight, twist }
}
