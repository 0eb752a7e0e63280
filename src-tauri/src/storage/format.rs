//! A value as the entries of a store: its own fields, and `version`.

use std::collections::HashMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub type Entries = HashMap<String, Value>;

const VERSION_KEY: &str = "version";

/// A struct that is kept in a file of its own.
pub trait Stored: Serialize + DeserializeOwned {
    /// From 1. Raise it with any change that an earlier release would misread or drop.
    const VERSION: u64;

    /// Brings the entries of an earlier version up to date, where they do not read as they are.
    fn migrate(_entries: &mut Entries, _version: u64) {}

    /// What can still be read when the file and its backup are both damaged.
    fn salvage(_damaged: Entries) -> Option<Self> {
        None
    }
}

#[derive(Clone, Copy, Debug)]
pub enum LoadError {
    Missing,
    Unreadable,
    Damaged,
    Newer,
}

pub fn encode<T: Stored>(value: &T) -> serde_json::Result<Entries> {
    let Value::Object(fields) = serde_json::to_value(value)? else {
        return Err(serde::ser::Error::custom("only a struct can be stored"));
    };
    Ok(fields.into_iter().chain([(VERSION_KEY.into(), T::VERSION.into())]).collect())
}

pub fn decode<T: Stored>(mut entries: Entries) -> Result<T, LoadError> {
    match entries.get(VERSION_KEY).and_then(Value::as_u64) {
        None | Some(0) => return Err(LoadError::Damaged),
        Some(version) if version > T::VERSION => return Err(LoadError::Newer),
        Some(version) if version < T::VERSION => T::migrate(&mut entries, version),
        Some(_) => {}
    }
    serde_json::from_value(entries.into_iter().collect()).map_err(|_| LoadError::Damaged)
}
