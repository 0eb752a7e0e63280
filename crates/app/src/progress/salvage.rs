//! Keeps what it can of a save that is damaged in both copies.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::storage::Entries;
use crate::tiles::TileSession;

/// The save's own fields, theirs and theirs again are each kept or dropped by themselves.
const DEPTH: usize = 3;

/// Each part that is valid, and each game that replays. `None` if there is none.
pub fn salvage<T: Default + Serialize + DeserializeOwned>(damaged: Entries) -> Option<T> {
    let mut damaged = Value::Object(damaged);
    if let Some(Value::Array(games)) = damaged.pointer_mut("/table/games") {
        games.retain(|game| TileSession::deserialize(game).is_ok());
        // The count of games comes after them, and may have been cut off.
        let last_id = games.iter().filter_map(|game| game["id"].as_u64()).max();
        let count = &mut damaged["table"]["gamesStarted"];
        *count = count.as_u64().max(last_id).unwrap_or(0).into();
    }
    let fresh = serde_json::to_value(T::default()).ok()?;
    let mut kept = fresh.clone();
    adopt_fields::<T>(&mut kept, &mut Vec::new(), &damaged);
    (kept != fresh).then(|| T::deserialize(kept).ok())?
}

/// Puts each field of `damaged` at `path` in `kept`, whole if that leaves `kept` valid.
fn adopt_fields<'a, T: DeserializeOwned>(
    kept: &mut Value,
    path: &mut Vec<&'a str>,
    damaged: &'a Value,
) {
    for (key, field) in damaged.as_object().into_iter().flatten() {
        let mut trial = kept.clone();
        let parent = path.iter().try_fold(&mut trial, |value, key| value.get_mut(key));
        let Some(Value::Object(parent)) = parent else { return };
        parent.insert(key.clone(), field.clone());
        if T::deserialize(&trial).is_ok() {
            *kept = trial;
        } else if path.len() + 1 < DEPTH {
            path.push(key);
            adopt_fields::<T>(kept, path, field);
            path.pop();
        }
    }
}
