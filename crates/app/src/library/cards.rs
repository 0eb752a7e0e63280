//! My levels as the menus show them.

use serde::Serialize;
use sheepfold_tiles::Difficulty;
use ts_rs::TS;

use super::design::MapSize;
use super::level::{LevelId, MyLevel};
use super::name::LevelName;
use crate::scores::ScoreTable;
use crate::storage::FileProblem;

#[derive(Debug, Serialize, TS)]
pub struct LevelList {
    /// Last changed first.
    pub levels: Vec<MyLevelCard>,
    /// Those that can be brought back, likewise.
    pub deleted: Vec<MyLevelCard>,
    /// One for each level whose file has given trouble since the app started.
    pub troubles: Vec<FileProblem>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct MyLevelCard {
    pub id: LevelId,
    pub revision: u32,
    pub name: LevelName,
    pub size: MapSize,
    pub difficulty: Difficulty,
    /// Every face is given, so there is only one deal.
    pub fixed: bool,
    /// It cannot be played yet.
    pub draft: bool,
    pub scores: ScoreTable,
    #[serde(skip)]
    pub changed: jiff::Timestamp,
}

impl MyLevelCard {
    /// The file's name gives the id, in case the file is a copy of another.
    pub fn of(id: LevelId, MyLevel { design, revision, changed, scores, .. }: MyLevel) -> Self {
        Self {
            id,
            revision,
            size: design.size(),
            difficulty: design.difficulty,
            fixed: design.is_fixed(),
            draft: design.is_draft(),
            name: design.name,
            scores,
            changed,
        }
    }
}
