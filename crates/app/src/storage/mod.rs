//! Keeps files so that no crash, full disk or damage loses them.

pub mod atomic;
mod collection;
mod folder;
mod format;
mod partial_json;
mod safe_file;

pub use collection::{Collection, FileId, FileProblem};
pub use folder::{Folder, Store, Unsaved};
pub use format::{Checksum, Entries, LoadError, Stored, decode, encode, parse, read_checksum};
pub use safe_file::{Recovery, SafeFile, modified};
