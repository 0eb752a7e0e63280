//! Keeps progress on disk so that no crash, full disk or damaged file loses it.

mod format;
mod store;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use crate::progress::Progress;
use format::LoadError;
use store::StoreFiles;

const SAVE: &str = "progress.json";
const BACKUP: &str = "progress.backup.json";
const NEXT_SAVE: &str = "progress.next";
const NEXT_BACKUP: &str = "progress.backup.next";
const LOCK: &str = "progress.lock";

/// Why progress is not being saved. Play goes on regardless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Unsaved {
    /// The disk is full or read-only. Every change tries again.
    CannotWrite,
    /// The save exists but could not be read, so it must not be replaced.
    CannotRead,
    NewerVersion,
    OtherInstance,
}

/// What was done at start-up about a save that was damaged or missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Recovery {
    LoadedBackup,
    /// The backup was damaged too, and the parts that could be read were kept.
    Salvaged,
    StartedAfresh,
}

pub struct Storage {
    files: Box<dyn StoreFiles>,
    folder: PathBuf,
    unsaved: Option<Unsaved>,
    recovery: Option<Recovery>,
    /// Damaged files that must be set aside before anything is written.
    damaged: Vec<PathBuf>,
    _lock: Option<File>,
}

impl Storage {
    pub fn open(files: impl StoreFiles + 'static, folder: PathBuf) -> (Self, Progress) {
        let lock = lock_folder(&folder);
        let mut storage = Self {
            files: Box::new(files),
            folder,
            unsaved: lock.as_ref().err().copied(),
            recovery: None,
            damaged: Vec::new(),
            _lock: lock.ok().flatten(),
        };
        let progress = storage.load();
        if storage.recovery.is_some() {
            storage.save(&progress);
        }
        (storage, progress)
    }

    pub fn unsaved(&self) -> Option<Unsaved> {
        self.unsaved
    }

    pub fn recovery(&self) -> Option<Recovery> {
        self.recovery
    }

    pub fn save(&mut self, progress: &Progress) {
        if matches!(self.unsaved, None | Some(Unsaved::CannotWrite)) {
            self.unsaved = self.write(progress).err().map(|_| Unsaved::CannotWrite);
        }
    }

    fn load(&mut self) -> Progress {
        if let Some(progress) = self.read(SAVE) {
            return progress;
        }
        let backup = self.read(BACKUP);
        let salvage = |path: &PathBuf| format::salvage(self.files.read(path).ok()?);
        let (progress, recovery) = if let Some(backup) = backup {
            (backup, Some(Recovery::LoadedBackup))
        } else if let Some(parts) = self.damaged.iter().find_map(salvage) {
            (parts, Some(Recovery::Salvaged))
        } else {
            (Progress::default(), (!self.damaged.is_empty()).then_some(Recovery::StartedAfresh))
        };
        self.recovery = recovery.filter(|_| self.unsaved.is_none());
        progress
    }

    fn read(&mut self, name: &str) -> Option<Progress> {
        let path = self.folder.join(name);
        match self.files.read(&path).and_then(format::decode) {
            Ok(progress) => return Some(progress),
            Err(LoadError::Missing) => {}
            Err(LoadError::Damaged) => self.damaged.push(path),
            Err(LoadError::Unreadable) => _ = self.unsaved.get_or_insert(Unsaved::CannotRead),
            Err(LoadError::Newer) => _ = self.unsaved.get_or_insert(Unsaved::NewerVersion),
        }
        None
    }

    /// Writes beside the save and renames over it: at every instant the save is a whole file.
    fn write(&mut self, progress: &Progress) -> io::Result<()> {
        while let Some(path) = self.damaged.last() {
            set_aside(path)?;
            self.damaged.pop();
        }
        let next = self.folder.join(NEXT_SAVE);
        self.files.write(&next, format::encode(progress)?)?;
        sync(&next)?;
        allow_missing(self.back_up())?;
        fs::rename(next, self.folder.join(SAVE))
    }

    fn back_up(&self) -> io::Result<()> {
        let (save, next) = (self.folder.join(SAVE), self.folder.join(NEXT_BACKUP));
        allow_missing(fs::remove_file(&next))?;
        // A link costs no write; Android and FAT have none.
        if fs::hard_link(&save, &next).is_err() {
            fs::copy(&save, &next)?;
            sync(&next)?;
        }
        fs::rename(next, self.folder.join(BACKUP))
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

/// Renames a file to the first free `….damaged-N.json`.
fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..u32::MAX).map(|n| path.with_extension(format!("damaged-{n}.json")));
    let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    allow_missing(fs::rename(path, free))
}

fn sync(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.sync_all()
}

fn allow_missing(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}
