//! Progress lies in many files. So that a kill leaves all of the old or all of the new, the new is
//! first written whole to the journal, which stays until every file has been replaced.

use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use jiff::Timestamp;
use serde::Serialize;
use ts_rs::TS;

use super::backups::Backups;
use super::bundle::Bundle;
use super::export_file;
use crate::storage::{Folder, atomic, modified};

/// What was done at launch about an import, reset or restore that had been cut short.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum InterruptedImport {
    Finished,
    /// The save was written after it, and stays. The journal is now one of the backups.
    SetAside,
}

pub struct Journal(PathBuf);

impl Journal {
    pub fn new(data: &Folder) -> Self {
        Self(data.path().join("incoming.json"))
    }

    pub fn write(&self, bundle: &[u8]) -> io::Result<()> {
        atomic::write(&self.0, bundle)
    }

    pub fn remove(&self) -> io::Result<()> {
        fs::remove_file(&self.0).or_else(|error| if self.0.exists() { Err(error) } else { Ok(()) })
    }

    pub fn exists(&self) -> bool {
        self.0.is_file()
    }

    /// The bundle that is still to be installed. One that is older than the save would replace
    /// later play, so like one that is damaged it is made a backup instead.
    pub fn recover(
        &self,
        last_saved: Option<SystemTime>,
        backups: &Backups,
        now: Timestamp,
    ) -> Option<Bundle> {
        let bytes = fs::read(&self.0).ok().filter(|_| last_saved <= modified(&self.0));
        let bundle = bytes.and_then(|bytes| export_file::read(&bytes).ok());
        if bundle.is_none()
            && let Err(error) = backups.adopt(&self.0, now)
        {
            log::warn!("the journal was not set aside: {}", error.kind());
        }
        bundle
    }
}
