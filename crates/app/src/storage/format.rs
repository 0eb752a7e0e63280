//! A stored value as JSON: its own fields, `version` and `checksum`.

use std::io::{self, BufWriter};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub type Entries = Map<String, Value>;

const VERSION_KEY: &str = "version";
const CHECKSUM_KEY: &str = "checksum";

/// A struct that is kept in a file of its own.
pub trait Stored: Serialize + DeserializeOwned {
    /// From 1. Raise it with any change that an earlier release would misread or drop.
    const VERSION: u64;
    /// The last version that was written without a checksum, or 0.
    const LAST_WITHOUT_CHECKSUM: u64 = 0;

    /// Brings the entries of an earlier version up to date, where they do not read as they are.
    fn migrate(_entries: &mut Entries, _version: u64) {}

    /// What can still be used when the file and its backup are both damaged.
    fn salvage(_damaged: Entries) -> Option<Self> {
        None
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum LoadError {
    Missing,
    Unreadable,
    Damaged,
    Newer,
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            _ => Self::Unreadable,
        }
    }
}

/// The CRC-32 of a value written as compact JSON with sorted keys, so that indenting, escaping or
/// reordering a file does not change it. Every later version must work it out in this way, or this
/// one would take a newer file for a damaged one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum(u32);

impl Checksum {
    pub fn of(value: &mut Value) -> Self {
        struct Crc(crc32fast::Hasher);
        impl io::Write for Crc {
            fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
                self.0.update(bytes);
                Ok(bytes.len())
            }
            fn flush(&mut self) -> io::Result<()> {
                Ok(())
            }
        }
        value.sort_all_objects();
        let mut crc = Crc(crc32fast::Hasher::new());
        let _cannot_fail = serde_json::to_writer(BufWriter::new(&mut crc), value);
        Self(crc.0.finalize())
    }
}

/// Bytes that are not text, or not a JSON object, are damaged.
pub fn parse(bytes: &[u8]) -> Result<Entries, LoadError> {
    let text = sheepfold_text::decode_strict(bytes).map_err(|_| LoadError::Damaged)?;
    serde_json::from_str(&text).map_err(|_| LoadError::Damaged)
}

/// The checksum that the entries claim to have.
pub fn read_checksum(entries: &Entries) -> Option<Checksum> {
    Checksum::deserialize(entries.get(CHECKSUM_KEY)?).ok()
}

pub fn encode<T: Stored>(value: &T) -> serde_json::Result<Entries> {
    let mut json = serde_json::to_value(value)?;
    json[VERSION_KEY] = T::VERSION.into();
    json[CHECKSUM_KEY] = Checksum::of(&mut json).0.into();
    match json {
        Value::Object(entries) => Ok(entries),
        _ => Err(serde::ser::Error::custom("only a struct can be stored")),
    }
}

pub fn decode<T: Stored>(mut entries: Entries) -> Result<T, LoadError> {
    let claimed = entries.remove(CHECKSUM_KEY);
    let mut json = Value::Object(entries);
    // Before the version is believed, since a flipped bit can raise it.
    if claimed.as_ref().is_some_and(|claimed| *claimed != Checksum::of(&mut json).0) {
        return Err(LoadError::Damaged);
    }
    let Value::Object(mut entries) = json else { return Err(LoadError::Damaged) };
    match entries.remove(VERSION_KEY).as_ref().and_then(Value::as_u64) {
        None | Some(0) => return Err(LoadError::Damaged),
        Some(version) if version > T::VERSION => return Err(LoadError::Newer),
        Some(version) if version > T::LAST_WITHOUT_CHECKSUM && claimed.is_none() => {
            return Err(LoadError::Damaged);
        }
        Some(version) if version < T::VERSION => T::migrate(&mut entries, version),
        Some(_) => {}
    }
    serde_json::from_value(Value::Object(entries)).map_err(|_| LoadError::Damaged)
}

/// Passes what is left of a damaged file to [`Stored::salvage`], brought up to date.
pub(super) fn salvage<T: Stored>(mut entries: Entries) -> Option<T> {
    // `version` is written last, and so is the first thing that a file cut short loses.
    let version = match entries.remove(CHECKSUM_KEY) {
        Some(_) => T::VERSION,
        None => T::LAST_WITHOUT_CHECKSUM,
    };
    if version < T::VERSION {
        T::migrate(&mut entries, version);
    }
    entries.remove(VERSION_KEY);
    T::salvage(entries)
}
