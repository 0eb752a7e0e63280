//! Keeps progress and levels on disk so that no crash, full disk or damaged file loses them.

mod folder;
mod format;
mod safe_file;
mod store;

use serde::Serialize;
use ts_rs::TS;

pub use folder::Folder;
pub use format::{Entries, LoadError, Stored, decode, encode};
pub use safe_file::{SafeFile, last_written};

/// Why a file is not being saved. Play goes on regardless.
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

/// What was done, on opening it, about a file that was damaged or missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Recovery {
    LoadedBackup,
    /// The backup was damaged too, and the parts that could be read were kept.
    Salvaged,
    StartedAfresh,
}
