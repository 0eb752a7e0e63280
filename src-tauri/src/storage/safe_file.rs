use std::any::type_name;
use std::fs::{self, File};
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::format::LoadError;
use super::{Folder, Recovery, Stored, Unsaved, decode, encode};

/// What follows a file's name.
const SAVE: &str = "json";
const BACKUP: &str = "backup.json";
const NEXT_SAVE: &str = "next";
const NEXT_BACKUP: &str = "backup.next";

/// A file with a backup. It is whole at every instant, and what it cannot read it never replaces.
pub struct SafeFile<T> {
    folder: Folder,
    name: String,
    unsaved: Option<Unsaved>,
    recovery: Option<Recovery>,
    /// Damaged files that must be set aside before anything is written.
    damaged: Vec<PathBuf>,
    holds: PhantomData<fn(T)>,
}

impl<T: Stored> SafeFile<T> {
    pub(super) fn open(folder: Folder, name: &str) -> (Self, Option<T>) {
        let mut file = Self {
            unsaved: folder.barred(),
            folder,
            name: name.into(),
            recovery: None,
            damaged: Vec::new(),
            holds: PhantomData,
        };
        let value = file.load();
        if let Some(recovery) = file.recovery {
            log::warn!("{} was recovered: {recovery:?}", type_name::<T>());
        }
        match &value {
            _ if file.recovery.is_none() => {}
            Some(recovered) => file.save(recovered),
            None => file.attempt(|_| Ok(())),
        }
        (file, value)
    }

    pub fn unsaved(&self) -> Option<Unsaved> {
        self.unsaved
    }

    pub fn recovery(&self) -> Option<Recovery> {
        self.recovery
    }

    pub fn last_saved(&self) -> Option<SystemTime> {
        last_written(&self.path(SAVE))
    }

    /// For when what was recovered has been replaced, and is no longer news.
    pub fn forget_recovery(&mut self) {
        self.recovery = None;
    }

    pub fn save(&mut self, value: &T) {
        self.attempt(|file| file.write(value));
    }

    /// The backup goes first: left alone, it would bring the file back.
    pub fn remove(&mut self) {
        let remove = |file: &Self, part| allow_missing(fs::remove_file(file.path(part)));
        self.attempt(|file| [BACKUP, SAVE].into_iter().try_for_each(|part| remove(file, part)));
    }

    fn attempt(&mut self, change: impl FnOnce(&Self) -> io::Result<()>) {
        if matches!(self.unsaved, None | Some(Unsaved::CannotWrite)) {
            let changed = self.set_damaged_aside().and_then(|()| change(self));
            if let Err(error) = &changed {
                log::warn!("{} could not be saved: {}", type_name::<T>(), error.kind());
            }
            self.unsaved = changed.err().map(|_| Unsaved::CannotWrite);
        }
    }

    fn path(&self, part: &str) -> PathBuf {
        self.folder.path.join(format!("{}.{part}", self.name))
    }

    fn load(&mut self) -> Option<T> {
        if let Some(value) = self.read(SAVE) {
            return Some(value);
        }
        let backup = self.read(BACKUP);
        let salvage = |path: &PathBuf| T::salvage(self.folder.files.read(path).ok()?);
        let (value, recovery) = if backup.is_some() {
            (backup, Some(Recovery::LoadedBackup))
        } else if let Some(parts) = self.damaged.iter().find_map(salvage) {
            (Some(parts), Some(Recovery::Salvaged))
        } else {
            (None, (!self.damaged.is_empty()).then_some(Recovery::StartedAfresh))
        };
        self.recovery = recovery.filter(|_| self.unsaved.is_none());
        value
    }

    fn read(&mut self, part: &str) -> Option<T> {
        let path = self.path(part);
        let read = self.folder.files.read(&path).and_then(decode);
        if let Err(fault @ (LoadError::Damaged | LoadError::Unreadable | LoadError::Newer)) = &read
        {
            log::warn!("{} could not be loaded from its {part}: {fault:?}", type_name::<T>());
        }
        match read {
            Ok(value) => return Some(value),
            Err(LoadError::Missing) => {}
            Err(LoadError::Damaged) => self.damaged.push(path),
            Err(LoadError::Unreadable) => _ = self.unsaved.get_or_insert(Unsaved::CannotRead),
            Err(LoadError::Newer) => _ = self.unsaved.get_or_insert(Unsaved::NewerVersion),
        }
        None
    }

    fn set_damaged_aside(&mut self) -> io::Result<()> {
        while let Some(path) = self.damaged.last() {
            set_aside(path)?;
            self.damaged.pop();
        }
        Ok(())
    }

    /// Writes beside the file and renames over it.
    fn write(&self, value: &T) -> io::Result<()> {
        let next = self.path(NEXT_SAVE);
        self.folder.files.write(&next, encode(value)?)?;
        sync(&next)?;
        allow_missing(self.back_up())?;
        fs::rename(next, self.path(SAVE))
    }

    fn back_up(&self) -> io::Result<()> {
        let (save, next) = (self.path(SAVE), self.path(NEXT_BACKUP));
        allow_missing(fs::remove_file(&next))?;
        // A link costs no write; Android and FAT have none.
        if fs::hard_link(&save, &next).is_err() {
            fs::copy(&save, &next)?;
            sync(&next)?;
        }
        fs::rename(next, self.path(BACKUP))
    }
}

pub fn last_written(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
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
