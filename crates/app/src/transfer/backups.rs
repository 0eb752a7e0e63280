//! Progress as it was before each import, reset or restore. A backup is an export, written once and
//! kept until the player deletes it.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::storage::{Folder, atomic};

/// What replaces progress.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TransferCause {
    Import,
    Reset,
    Restore,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct Backup {
    /// `None` for the progress of an import that was interrupted and not finished.
    pub before: Option<TransferCause>,
    /// Milliseconds since 1970.
    #[ts(type = "number")]
    pub time: i64,
}

pub struct Backups(PathBuf);

impl Backup {
    fn file_name(self) -> String {
        match self.before {
            Some(cause) => format!("before-{cause:?}-{}.json", self.time).to_lowercase(),
            None => format!("interrupted-{}.json", self.time),
        }
    }

    fn from_file_name(name: &str) -> Option<Self> {
        let time = name.strip_suffix(".json")?.rsplit('-').next()?.parse().ok()?;
        Timestamp::from_millisecond(time).ok()?;
        let causes =
            [TransferCause::Import, TransferCause::Reset, TransferCause::Restore].map(Some);
        let mut possible = causes.into_iter().chain([None]).map(|before| Self { before, time });
        possible.find(|backup| backup.file_name() == name)
    }
}

impl Backups {
    pub fn new(data: &Folder) -> Self {
        Self(data.path().join("backups"))
    }

    /// Newest first.
    pub fn list(&self) -> Vec<Backup> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut backups: Vec<_> = entries
            .filter_map(|entry| Backup::from_file_name(entry.file_name().to_str()?))
            .collect();
        backups.sort_by_key(|backup| Reverse(backup.time));
        backups
    }

    pub fn add(&self, before: TransferCause, bundle: &[u8], now: Timestamp) -> io::Result<Backup> {
        let backup = self.unused(Some(before), now)?;
        atomic::write(&self.path(backup), bundle).map(|()| backup)
    }

    /// Moves an interrupted import's file here.
    pub fn adopt(&self, file: &Path, now: Timestamp) -> io::Result<()> {
        fs::rename(file, self.path(self.unused(None, now)?))
    }

    pub fn read(&self, backup: Backup) -> io::Result<Vec<u8>> {
        fs::read(self.path(backup))
    }

    pub fn delete(&self, backup: Backup) -> io::Result<()> {
        fs::remove_file(self.path(backup))
    }

    fn unused(&self, before: Option<TransferCause>, now: Timestamp) -> io::Result<Backup> {
        let mut backup = Backup { before, time: now.as_millisecond() };
        while self.path(backup).exists() {
            backup.time += 1;
        }
        fs::create_dir_all(&self.0).map(|()| backup)
    }

    fn path(&self, backup: Backup) -> PathBuf {
        self.0.join(backup.file_name())
    }
}
