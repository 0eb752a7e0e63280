//! My levels as the menus show them.

use serde::Serialize;
use sheepfold_tiles::Difficulty;
use ts_rs::TS;

use super::design::Size;
use super::{Level, LevelId, LevelName};
use crate::tiles::ScoreTable;

#[derive(Debug, Serialize, TS)]
pub struct Listing {
    /// Last changed first.
    pub levels: Vec<Card>,
    /// One for each level whose file has given trouble since the app started.
    pub troubles: Vec<Trouble>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "MyLevel")]
pub struct Card {
    pub id: LevelId,
    pub revision: u32,
    pub name: LevelName,
    pub size: Size,
    pub difficulty: Difficulty,
    /// Every face is given, so there is only one deal.
    pub fixed: bool,
    /// It cannot be played yet.
    pub draft: bool,
    pub scores: ScoreTable,
    #[serde(skip)]
    pub changed: jiff::Timestamp,
}

/// What was wrong with a level's file.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LevelTrouble")]
pub enum Trouble {
    LoadedBackup,
    /// It and its backup were damaged, and are set aside.
    SetAside,
    Newer,
    Unreadable,
}

impl Card {
    pub fn of(Level { id, design, revision, changed, scores }: &Level) -> Self {
        Self {
            id: *id,
            revision: *revision,
            name: design.name.clone(),
            size: design.size(),
            difficulty: design.difficulty,
            fixed: design.is_fixed(),
            draft: design.is_draft(),
            scores: scores.clone(),
            changed: *changed,
        }
    }
}
