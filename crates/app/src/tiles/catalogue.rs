//! What there is to play, and how far the player has come.

use serde::{Deserialize, Serialize};
use sheepfold_tiles::levels::{self, FaceSet, Level, Pattern};
use sheepfold_tiles::{Bounds, Difficulty, Shape};
use ts_rs::TS;

use super::records::Records;
use crate::game::GameError;
use crate::library::LevelId;

/// How many levels past the furthest win are open, so that nobody is stuck on one.
const OPEN_AHEAD: usize = 2;

#[derive(Debug, Serialize, TS)]
pub struct Catalogue {
    pub classics: Vec<LevelCard>,
    pub campaign: Vec<ChapterCard>,
    pub patterns: Vec<PatternCard>,
}

#[derive(Debug, Serialize, TS)]
pub struct ChapterCard {
    pub id: String,
    pub levels: Vec<LevelCard>,
}

#[derive(Debug, Serialize, TS)]
pub struct LevelCard {
    pub id: String,
    pub difficulty: Difficulty,
    pub faces: FaceSet,
    pub stars: u8,
    pub open: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct PatternCard {
    pub id: String,
}

/// Names a layout, to picture it or to edit a copy.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LayoutRef {
    Level(String),
    Pattern(String),
    Custom(LevelId),
    /// Of the file last opened in the workshop.
    Map(usize),
}

pub fn find_level(id: &str) -> Result<&'static Level, GameError> {
    levels::find(id).ok_or_else(|| GameError::UnknownLevel { id: id.into() })
}

pub fn find_pattern(id: &str) -> Result<&'static Pattern, GameError> {
    let found = levels::patterns().iter().find(|pattern| pattern.id == id);
    found.ok_or_else(|| GameError::UnknownLevel { id: id.into() })
}

/// A layout for a thumbnail.
#[derive(Debug, Serialize, TS)]
pub struct Picture {
    pub bounds: Bounds,
    /// `[x, y, free]`, bottom layer first.
    pub tiles: Vec<(i32, i32, bool)>,
}

pub fn catalogue(records: &Records) -> Catalogue {
    let card = |level: &Level, open| LevelCard {
        id: level.id.clone(),
        difficulty: level.difficulty,
        faces: level.faces,
        stars: records.stars_on(&level.id),
        open,
    };
    let numbered = (1..).zip(levels::campaign().iter().flat_map(|chapter| &chapter.levels));
    let furthest_win = numbered.filter(|(_, level)| records.stars_on(&level.id) > 0).last();
    let mut open = std::iter::repeat_n((), furthest_win.map_or(0, |(n, _)| n) + OPEN_AHEAD);
    let chapters = levels::campaign().iter().map(|chapter| ChapterCard {
        id: chapter.id.clone(),
        levels: chapter.levels.iter().map(|level| card(level, open.next().is_some())).collect(),
    });
    let patterns = levels::patterns().iter();
    Catalogue {
        classics: levels::classics().iter().map(|level| card(level, true)).collect(),
        campaign: chapters.collect(),
        patterns: patterns.map(|p| PatternCard { id: p.id.clone() }).collect(),
    }
}

impl Picture {
    pub fn of(shape: &Shape) -> Self {
        let mut ids: Vec<_> = shape.ids().collect();
        ids.sort_by_key(|&id| shape.place(id).z);
        let tile = |id| (shape.place(id).x, shape.place(id).y, shape.above(id).is_empty());
        Self { bounds: Bounds::of(shape), tiles: ids.into_iter().map(tile).collect() }
    }
}
