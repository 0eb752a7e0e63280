//! Progress as the entries of a store: its own fields, and `version`.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use crate::gomoku;
use crate::progress::{FORMAT_VERSION, Progress};
use crate::tiles::Session;

pub type Entries = HashMap<String, Value>;

const VERSION_KEY: &str = "version";

#[derive(Clone, Copy, Debug)]
pub enum LoadError {
    Missing,
    Unreadable,
    Damaged,
    Newer,
}

pub fn encode(progress: &Progress) -> serde_json::Result<Entries> {
    let Value::Object(fields) = serde_json::to_value(progress)? else {
        return Err(serde::ser::Error::custom("progress is a struct"));
    };
    Ok(fields.into_iter().chain([(VERSION_KEY.into(), FORMAT_VERSION.into())]).collect())
}

/// Loading replays every saved game, so a save that breaks the rules counts as damaged.
pub fn decode(entries: Entries) -> Result<Progress, LoadError> {
    match entries.get(VERSION_KEY).and_then(Value::as_u64) {
        Some(FORMAT_VERSION) => {
            serde_json::from_value(entries.into_iter().collect()).map_err(|_| LoadError::Damaged)
        }
        Some(version) if version > FORMAT_VERSION => Err(LoadError::Newer),
        _ => Err(LoadError::Damaged),
    }
}

/// What can still be read of a damaged save: each part that is whole, and each game that replays.
pub fn salvage(mut damaged: Entries) -> Option<Progress> {
    if let Some(Value::Array(games)) = damaged.get_mut("table").and_then(|t| t.get_mut("games")) {
        games.retain(|game| Session::deserialize(game).is_ok());
    }
    if let Some(game) = damaged.get_mut("gomoku").and_then(|table| table.get_mut("session"))
        && gomoku::Session::deserialize(&*game).is_err()
    {
        game.take();
    }
    let mut whole = encode(&Progress::default()).ok()?;
    let mut salvaged = None;
    for (key, part) in damaged {
        if key == VERSION_KEY || !whole.contains_key(&key) {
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
