//! Whole-file reads and writes through the store plugin.
//!
//! The plugin opens a damaged file as an empty store, saves by a plain write, and saves every open
//! store at exit. So a store here lives for one call, never saves by itself, and is never written
//! under the name of the real save.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::io;
use std::path::Path;

use serde_json::Value;
use sheepfold_app::storage::{self, Entries, LoadError, Store};
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::{Error as StoreError, StoreBuilder};

type Cache = HashMap<String, Value>;
type CodecResult<T> = Result<T, Box<dyn Error + Send + Sync>>;

pub struct PluginStore<R: Runtime>(pub AppHandle<R>);

impl<R: Runtime> Store for PluginStore<R> {
    fn read(&self, path: &Path) -> Result<Entries, LoadError> {
        let store = self.empty(path).build().map_err(load_error)?;
        let entries = store.reload().map(|()| store.entries().into_iter().collect());
        store.close_resource();
        entries.map_err(load_error)
    }

    fn write(&self, path: &Path, entries: Entries) -> io::Result<()> {
        let filled = self.empty(path).defaults(entries.into_iter().collect());
        let store = filled.build().map_err(io::Error::other)?;
        let saved = store.save();
        store.close_resource();
        saved.map_err(|error| match error {
            StoreError::Io(error) => error,
            other => io::Error::other(other),
        })
    }
}

impl<R: Runtime> PluginStore<R> {
    fn empty(&self, path: &Path) -> StoreBuilder<R> {
        StoreBuilder::new(&self.0, path)
            .create_new()
            .disable_auto_save()
            .serialize(to_sorted_json)
            .deserialize(from_json)
    }
}

fn to_sorted_json(entries: &Cache) -> CodecResult<Vec<u8>> {
    Ok(serde_json::to_vec(&BTreeMap::from_iter(entries))?)
}

fn from_json(bytes: &[u8]) -> CodecResult<Cache> {
    Ok(storage::parse(bytes)?.into_iter().collect())
}

fn load_error(error: StoreError) -> LoadError {
    match error {
        StoreError::Deserialize(_) => LoadError::Damaged,
        StoreError::Io(error) => error.into(),
        _ => LoadError::Unreadable,
    }
}
