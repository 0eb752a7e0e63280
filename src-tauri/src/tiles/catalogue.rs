//! What there is to play, and how far the player has come.

use serde::{Deserialize, Serialize};
use sheepfold_tiles::levels::{self, FaceSet, Level};
use sheepfold_tiles::{Bounds, Difficulty, Layout, Shape};
use ts_rs::TS;

use super::Records;
use super::source::{find_level, find_pattern};
use crate::error::Result;
use crate::workshop::{LevelId, Workshop};

/// How many levels past the furthest win are open, so that nobody is stuck on one.
const OPEN_AHEAD: usize = 2;
/// Layouts with random parts are always pictured from this seed.
const PICTURE_SEED: u64 = 1;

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

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pictured {
    Level(String),
    Pattern(String),
    Custom(LevelId),
    /// Of the file last opened in the workshop.
    Map(usize),
}

impl Pictured {
    pub fn layout(&self, workshop: &Workshop) -> Result<Layout> {
        Ok(match self {
            Self::Level(id) => find_level(id)?.layout(PICTURE_SEED),
            Self::Pattern(id) => find_pattern(id)?.layout(PICTURE_SEED),
            Self::Custom(id) => workshop.library.get(*id)?.design.layout()?,
            Self::Map(index) => workshop.map(*index)?.design.layout()?,
        })
    }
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
