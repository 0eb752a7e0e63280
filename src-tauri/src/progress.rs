use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::gomoku;
use crate::settings::Settings;
use crate::tiles::{Records, Table};

/// Raise this with any change that an earlier release would misread or drop, and migrate older
/// saves in `storage::format`.
pub const FORMAT_VERSION: u64 = 1;

/// Everything that is kept between runs.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub settings: Settings,
    /// The tile games in progress.
    pub table: Table,
    /// What finished tile games have left behind.
    pub records: Records,
    #[serde(default)]
    pub gomoku: gomoku::Table,
    #[serde(default, rename = "lastPlayed")]
    pub last_played: Pastime,
}

/// One of the app's two games.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pastime {
    #[default]
    Tiles,
    Gomoku,
}
