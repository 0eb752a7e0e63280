//! All progress as one JSON file. Each part in it is as its own file would be, version and all, so
//! the saves' migrations serve for old exports too.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use sheepfold_tiles::limits::MAX_TILES;
use sheepfold_tiles::read::decode_text;

use super::TransferError::{self, NotProgress, ProgressDamaged, ProgressNewer, ProgressTooLarge};
use crate::editor::Draft;
use crate::error::{Error, Result};
use crate::files;
use crate::progress::Progress;
use crate::storage::{Entries, LoadError, Stored, decode, encode};
use crate::workshop::{Level, MAX_LEVELS};

const EXPORT_LIMIT: usize = 512 << 20;
/// A tile and its step of a solution take under 100 bytes, so a full library of the largest boards
/// can be imported.
const _: () = assert!(MAX_LEVELS * MAX_TILES * 100 < EXPORT_LIMIT);
/// For any other file, so that a film chosen by mistake is not read into memory.
const SAVE_LIMIT: usize = 16 << 20;

const FORMAT: &str = "sheepfold-progress";
const VERSION: u64 = 1;
/// A key that comes early in every bare save.
const SAVE_MARK: &str = "gamesStarted";

pub struct Bundle {
    pub exported: Option<Timestamp>,
    pub progress: Progress,
    /// `None` leaves the device's own as they are. A bare save has none.
    pub creations: Option<Creations>,
}

/// What the player has made, as against won.
#[derive(Default)]
pub struct Creations {
    pub levels: Vec<Level>,
    pub draft: Draft,
}

#[derive(Serialize)]
struct Written<'a> {
    format: &'static str,
    version: u64,
    exported: Timestamp,
    progress: Versioned<'a, Progress>,
    levels: Option<Vec<Versioned<'a, Level>>>,
    draft: Option<Versioned<'a, Draft>>,
}

/// Enough to tell what a file is. Reading it builds nothing of the rest.
#[derive(Deserialize)]
struct Heading {
    format: Option<String>,
    version: Option<u64>,
    table: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Parts {
    exported: Timestamp,
    progress: Part<Progress>,
    /// It may be null, but a file without it has lost something.
    #[serde(deserialize_with = "Option::deserialize")]
    levels: Option<Vec<Part<Level>>>,
    draft: Option<Part<Draft>>,
}

/// The most bytes that a file which begins like this may have.
pub fn limit(beginning: &[u8]) -> usize {
    let beginning = &beginning[..beginning.len().min(files::BEGINNING_BYTES)];
    if decode_text(beginning).contains(FORMAT) { EXPORT_LIMIT } else { SAVE_LIMIT }
}

pub fn check_size(bytes: &[u8]) -> Result<()> {
    let limit = limit(bytes);
    if bytes.len() > limit { Err(ProgressTooLarge { limit: limit >> 20 }.into()) } else { Ok(()) }
}

pub fn write(progress: &Progress, creations: Option<&Creations>) -> Result<Vec<u8>> {
    let written = Written {
        format: FORMAT,
        version: VERSION,
        exported: Timestamp::now(),
        progress: Versioned(progress),
        levels: creations.map(|made| made.levels.iter().map(Versioned).collect()),
        draft: creations.map(|made| Versioned(&made.draft)),
    };
    serde_json::to_vec(&written).map_err(|_| Error::TaskFailed)
}

/// Reads an export, or a bare `progress.json`. Every game in it is replayed and every level checked.
pub fn read(bytes: &[u8]) -> Result<Bundle> {
    let text = decode_text(bytes);
    let bundle = match serde_json::from_str(&text).ok() {
        Some(Heading { format: Some(format), version, .. }) if format == FORMAT => match version {
            Some(VERSION) => read_export(&text),
            Some(version) if version > VERSION => Err(ProgressNewer),
            _ => Err(ProgressDamaged),
        },
        Some(Heading { format: None, version: Some(_), table: Some(_) }) => read_save(&text),
        _ if text.contains(FORMAT) || text.contains(SAVE_MARK) => Err(ProgressDamaged),
        _ => Err(NotProgress),
    };
    Ok(bundle?)
}

type Read<T> = std::result::Result<T, TransferError>;

fn read_export(text: &str) -> Read<Bundle> {
    let Parts { exported, progress, levels, draft } = parse(text)?;
    let creations = levels.map(|levels| read_creations(levels, draft)).transpose()?;
    Ok(Bundle { exported: Some(exported), progress: progress.0?, creations })
}

fn read_creations(levels: Vec<Part<Level>>, draft: Option<Part<Draft>>) -> Read<Creations> {
    let draft = draft.map(|draft| draft.0).transpose()?.unwrap_or_default();
    let levels = levels.into_iter().map(|level| level.0).collect::<Read<Vec<_>>>()?;
    let ids: BTreeSet<_> = levels.iter().map(|level| level.id).collect();
    if ids.len() == levels.len() { Ok(Creations { levels, draft }) } else { Err(ProgressDamaged) }
}

fn read_save(text: &str) -> Read<Bundle> {
    Ok(Bundle { exported: None, progress: parse::<Part<_>>(text)?.0?, creations: None })
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Read<T> {
    serde_json::from_str(text).map_err(|_| ProgressDamaged)
}

/// Parts are encoded and decoded one at a time, since a JSON tree is many times its text's size.
struct Versioned<'a, T>(&'a T);
struct Part<T>(Read<T>);

impl<T: Stored> Serialize for Versioned<'_, T> {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        BTreeMap::from_iter(encode(self.0).map_err(ser::Error::custom)?).serialize(to)
    }
}

impl<'de, T: Stored> Deserialize<'de> for Part<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        Ok(Self(decode(Entries::deserialize(from)?).map_err(|error| match error {
            LoadError::Newer => ProgressNewer,
            _ => ProgressDamaged,
        })))
    }
}
