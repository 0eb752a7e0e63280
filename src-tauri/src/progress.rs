use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::gomoku;
use crate::settings::Settings;
use crate::storage::{Entries, Stored, decode, encode};
use crate::tiles::{Records, Session, Table};

/// Version 2 adds the workshop's games, so a save of version 1 reads as it is.
pub const FORMAT_VERSION: u64 = 2;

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

/// Loading replays every saved game, so a save that breaks the rules counts as damaged.
impl Stored for Progress {
    const VERSION: u64 = FORMAT_VERSION;

    /// Each part that is whole, and each game that replays.
    fn salvage(mut damaged: Entries) -> Option<Self> {
        if let Some(Value::Array(games)) = damaged.get_mut("table").and_then(|t| t.get_mut("games"))
        {
            games.retain(|game| Session::deserialize(game).is_ok());
        }
        if let Some(game) = damaged.get_mut("gomoku").and_then(|table| table.get_mut("session"))
            && gomoku::Session::deserialize(&*game).is_err()
        {
            game.take();
        }
        let mut whole = encode(&Self::default()).ok()?;
        let mut salvaged = None;
        for (key, part) in damaged {
            if key == "version" || !whole.contains_key(&key) {
                continue;
            }
            let mut with_part = whole.clone();
            with_part.insert(key, part);
            if let Ok(progress) = decode(with_part.clone()) {
                (whole, salvaged) = (with_part, Some(progress));
            }
        }
        salvaged
    }
}

/// One of the app's two games.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pastime {
    #[default]
    Tiles,
    Gomoku,
}
