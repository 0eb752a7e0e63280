use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use ts_rs::TS;

use super::format::{Entries, LoadError};

const LOCK: &str = "progress.lock";

/// Reads and writes whole files of JSON entries. The shell does it with `tauri-plugin-store`.
pub trait Store: Send + Sync {
    /// Turns the file's bytes into entries with [`parse`](super::parse).
    fn read(&self, path: &Path) -> Result<Entries, LoadError>;
    /// Makes the file's folder if it is missing.
    fn write(&self, path: &Path, entries: Entries) -> io::Result<()>;
}

/// Why a file is not being saved. Play goes on regardless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Unsaved {
    /// The disk is full or read-only. The write is tried again until it succeeds.
    CannotWrite,
    /// The file exists but could not be read, so it must not be replaced.
    CannotRead,
    NewerVersion,
    OtherInstance,
}

/// The app's data folder, or a folder in it. Only the instance that holds its lock writes there.
#[derive(Clone)]
pub struct Folder {
    path: PathBuf,
    shared: Arc<Shared>,
}

struct Shared {
    store: Box<dyn Store>,
    lock: Result<Option<File>, Unsaved>,
    writes_paused: AtomicBool,
    last_write_failed: AtomicBool,
}

impl Folder {
    pub fn open(store: impl Store + 'static, path: PathBuf) -> Self {
        let (store, lock) = (Box::new(store), lock_folder(&path));
        let (writes_paused, last_write_failed) = Default::default();
        Self { path, shared: Arc::new(Shared { store, lock, writes_paused, last_write_failed }) }
    }

    /// It is made when its first file is saved.
    pub fn child(&self, name: &str) -> Self {
        Self { path: self.path.join(name), shared: Arc::clone(&self.shared) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file_names(&self) -> impl Iterator<Item = String> + use<> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }

    /// While paused, every save in the data folder fails as on a full disk.
    pub fn pause_writes(&self, paused: bool) {
        self.shared.writes_paused.store(paused, Ordering::SeqCst);
    }

    pub(super) fn check_writable(&self) -> Result<(), Unsaved> {
        self.check_lock()?;
        let paused = self.shared.writes_paused.load(Ordering::SeqCst);
        if paused { Err(Unsaved::CannotWrite) } else { Ok(()) }
    }

    pub(super) fn check_lock(&self) -> Result<(), Unsaved> {
        self.shared.lock.as_ref().map(drop).map_err(|&why| why)
    }

    /// Logs only the first of a run of failures, since a write is retried every few seconds.
    pub(super) fn note_write(&self, of: &str, result: io::Result<()>) -> Result<(), Unsaved> {
        let failed_before = self.shared.last_write_failed.swap(result.is_err(), Ordering::SeqCst);
        result.map_err(|error| {
            if !failed_before {
                log::warn!("{of} could not be saved: {}", error.kind());
            }
            Unsaved::CannotWrite
        })
    }

    pub(super) fn store(&self) -> &dyn Store {
        &*self.shared.store
    }
}

/// The single-instance plugin needs a session bus on Linux. Where there is none, this lock keeps
/// a second window from overwriting the first one's progress.
fn lock_folder(folder: &Path) -> Result<Option<File>, Unsaved> {
    let Ok(file) = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(LOCK))) else {
        return Ok(None);
    };
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Unsaved::OtherInstance),
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
    }
}
