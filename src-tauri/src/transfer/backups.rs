//! Progress as it was before each import, reset or restore. A backup is an export, written once and
//! kept until the player deletes it.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::{fs, io};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::TransferError::NoSuchBackup;
use crate::error::{Error, Result};
use crate::files;

/// What replaces progress.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TransferCause")]
pub enum Cause {
    Import,
    Reset,
    Restore,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct Backup {
    pub before: Cause,
    /// Milliseconds since 1970.
    #[ts(type = "number")]
    pub time: i64,
}

pub struct Backups(PathBuf);

impl Backup {
    fn file_name(self) -> String {
        format!("before-{:?}-{}.json", self.before, self.time).to_lowercase()
    }

    fn from_file_name(name: &str) -> Option<Self> {
        let time = name.strip_suffix(".json")?.rsplit('-').next()?.parse().ok()?;
        Timestamp::from_millisecond(time).ok()?;
        let possible =
            [Cause::Import, Cause::Reset, Cause::Restore].map(|before| Self { before, time });
        possible.into_iter().find(|backup| backup.file_name() == name)
    }
}

impl Backups {
    pub fn new(folder: PathBuf) -> Self {
        Self(folder)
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

    pub fn add(&self, before: Cause, bundle: &[u8]) -> io::Result<Backup> {
        let mut backup = Backup { before, time: Timestamp::now().as_millisecond() };
        while self.path(backup).exists() {
            backup.time += 1;
        }
        fs::create_dir_all(&self.0)?;
        files::replace(&self.path(backup), bundle).map(|()| backup)
    }

    pub fn read(&self, backup: Backup) -> Result<Vec<u8>> {
        fs::read(self.path(backup)).map_err(missing_or(Error::CannotReadFile))
    }

    pub fn delete(&self, backup: Backup) -> Result<()> {
        fs::remove_file(self.path(backup)).map_err(missing_or(Error::CannotWriteFile))
    }

    fn path(&self, backup: Backup) -> PathBuf {
        self.0.join(backup.file_name())
    }
}

fn missing_or(other: Error) -> impl FnOnce(io::Error) -> Error {
    |error| if error.kind() == io::ErrorKind::NotFound { NoSuchBackup.into() } else { other }
}
