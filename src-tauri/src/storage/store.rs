//! Whole-file reads and writes through the store plugin.
//!
//! The plugin opens a damaged file as an empty store, saves by a plain write, and saves every open
//! store at exit. So a store here lives for one call, never saves by itself, and is never written
//! under the name of the real save.

use std::collections::BTreeMap;
use std::error::Error;
use std::io;
use std::path::Path;

use tauri::{AppHandle, Runtime};
use tauri_plugin_store::{Error as StoreError, StoreBuilder};

use super::format::{Entries, LoadError};

pub trait StoreFiles: Send + Sync {
    fn read(&self, path: &Path) -> Result<Entries, LoadError>;
    fn write(&self, path: &Path, entries: Entries) -> io::Result<()>;
}

impl<R: Runtime> StoreFiles for AppHandle<R> {
    fn read(&self, path: &Path) -> Result<Entries, LoadError> {
        let store = empty_store(self, path).build().map_err(load_error)?;
        let entries = store.reload().map(|()| store.entries().into_iter().collect());
        store.close_resource();
        entries.map_err(load_error)
    }

    fn write(&self, path: &Path, entries: Entries) -> io::Result<()> {
        let store = empty_store(self, path).defaults(entries).build().map_err(io::Error::other)?;
        let saved = store.save();
        store.close_resource();
        saved.map_err(|error| match error {
            StoreError::Io(error) => error,
            other => io::Error::other(other),
        })
    }
}

fn empty_store<R: Runtime>(app: &AppHandle<R>, path: &Path) -> StoreBuilder<R> {
    StoreBuilder::new(app, path)
        .create_new()
        .disable_auto_save()
        .serialize(to_sorted_json)
        .deserialize(from_json_text)
}

fn to_sorted_json(entries: &Entries) -> Result<Vec<u8>, Box<dyn Error + Send + Sync>> {
    Ok(serde_json::to_vec(&entries.iter().collect::<BTreeMap<_, _>>())?)
}

/// Follows a byte order mark, which an editor may have added.
fn from_json_text(bytes: &[u8]) -> Result<Entries, Box<dyn Error + Send + Sync>> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(serde_json::from_str(&text)?),
        (_, _, true) => Err("the save is not text".into()),
    }
}

fn load_error(error: StoreError) -> LoadError {
    use io::ErrorKind::{NotADirectory, NotFound};
    match error {
        StoreError::Deserialize(_) => LoadError::Damaged,
        StoreError::Io(io) if matches!(io.kind(), NotFound | NotADirectory) => LoadError::Missing,
        _ => LoadError::Unreadable,
    }
}
