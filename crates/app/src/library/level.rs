use jiff::Timestamp;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::design::Design;
use crate::scores::ScoreTable;
use crate::storage::{FileId, Stored};

pub type LevelId = FileId;

/// One of My levels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MyLevel {
    pub id: LevelId,
    #[serde(deserialize_with = "checked")]
    pub design: Design,
    /// Counts the edits that changed how it plays. A game of an earlier one sets no score.
    pub revision: u32,
    pub changed: Timestamp,
    pub scores: ScoreTable,
}

/// Version 2 only adds to version 1: the checksum, and each score's deal.
impl Stored for MyLevel {
    const VERSION: u64 = 2;
    const LAST_WITHOUT_CHECKSUM: u64 = 1;
}

impl MyLevel {
    pub fn new(design: Design, now: Timestamp) -> Self {
        let id = FileId(rand::random());
        Self { id, design, revision: 0, changed: now, scores: ScoreTable::default() }
    }

    pub fn redesign(&mut self, design: Design, now: Timestamp) {
        if !design.plays_like(&self.design) {
            (self.revision, self.scores) = (self.revision.wrapping_add(1), ScoreTable::default());
        }
        (self.design, self.changed) = (design, now);
    }
}

fn checked<'de, D: Deserializer<'de>>(from: D) -> Result<Design, D::Error> {
    let design = Design::deserialize(from)?;
    design.check().map_err(D::Error::custom)?;
    Ok(design)
}
