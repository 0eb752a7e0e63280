use std::fmt;

use jiff::Timestamp;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use super::Design;
use crate::storage::Stored;
use crate::tiles::ScoreTable;

/// Names a level's file. Its only form is 16 hex digits, so it can be no other path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String", into = "String")]
pub struct LevelId(#[ts(type = "string")] u64);

impl LevelId {
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self).filter(|id| id.to_string() == text)
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "{:016x}", self.0)
    }
}

impl TryFrom<String> for LevelId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a level's id is 16 hex digits")
    }
}

impl From<LevelId> for String {
    fn from(id: LevelId) -> Self {
        id.to_string()
    }
}

/// One of My levels.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    pub id: LevelId,
    #[serde(deserialize_with = "checked")]
    pub design: Design,
    /// Counts the edits that changed how it plays. A game of an earlier one sets no score.
    pub revision: u32,
    pub changed: Timestamp,
    pub scores: ScoreTable,
}

impl Stored for Level {
    const VERSION: u64 = 1;
}

impl Level {
    pub fn new(design: Design) -> Self {
        let (id, changed) = (LevelId(rand::random()), Timestamp::now());
        Self { id, design, revision: 0, changed, scores: ScoreTable::default() }
    }

    pub fn redesign(&mut self, design: Design) {
        if !design.plays_like(&self.design) {
            (self.revision, self.scores) = (self.revision.wrapping_add(1), ScoreTable::default());
        }
        (self.design, self.changed) = (design, Timestamp::now());
    }
}

fn checked<'de, D: Deserializer<'de>>(from: D) -> Result<Design, D::Error> {
    let design = Design::deserialize(from)?;
    design.check().map_err(D::Error::custom)?;
    Ok(design)
}
