use std::io::{self, Read};
use std::time::Instant;

use jiff::civil::Date;

use super::error::{CommandError, Result};
use crate::transfer::BEGINNING_BYTES;

/// What the app needs of the system, beyond its data folder.
pub trait Platform: Send + Sync {
    /// Asks for any file, since the content tells the format. `None` if the player chose none.
    fn open_file(&self) -> io::Result<Option<ChosenFile>>;

    /// Offers to save `bytes` as `name`, and returns whether the player chose a place.
    fn save_file(&self, name: &str, bytes: &[u8]) -> io::Result<bool>;

    fn web_view_version(&self) -> Option<String>;

    /// Whether the player can get at the data folder, as on a desktop.
    fn shows_data_folder(&self) -> bool;

    /// The date where the player is.
    fn today(&self) -> Date {
        jiff::ZonedDateTime::now().date()
    }

    /// The time that Gomoku's clocks and searches go by.
    fn now(&self) -> Instant {
        Instant::now()
    }
}

/// The media type to save a file of this name under. A gallery shows only what is saved as a
/// picture; for any other type a picker might add an extension of its own.
pub fn media_type(name: &str) -> &'static str {
    if name.ends_with(".png") { "image/png" } else { "*/*" }
}

pub struct ChosenFile {
    /// Without its folder. A phone may not tell it.
    pub name: Option<String>,
    pub reader: Box<dyn Read>,
}

pub struct FileContents {
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

impl ChosenFile {
    /// `limit` is given the file's beginning. Reading stops one byte past it, which is enough for
    /// the file to be refused as too large.
    pub(super) fn read(mut self, limit: impl FnOnce(&[u8]) -> usize) -> io::Result<FileContents> {
        let mut bytes = Vec::new();
        self.reader.by_ref().take(BEGINNING_BYTES as u64).read_to_end(&mut bytes)?;
        let rest = (limit(&bytes) + 1).saturating_sub(bytes.len());
        self.reader.take(rest as u64).read_to_end(&mut bytes)?;
        Ok(FileContents { name: self.name, bytes })
    }
}

impl dyn Platform {
    pub(super) fn read_chosen(
        &self,
        limit: impl FnOnce(&[u8]) -> usize,
    ) -> Result<Option<FileContents>> {
        let read = || self.open_file()?.map(|file| file.read(limit)).transpose();
        read().map_err(cannot_read)
    }

    pub(super) fn write_chosen(&self, name: &str, bytes: &[u8]) -> Result<bool> {
        self.save_file(name, bytes).map_err(|error| {
            log::warn!("a chosen file could not be written: {}", error.kind());
            CommandError::CannotWriteFile
        })
    }
}

pub(super) fn cannot_read(error: io::Error) -> CommandError {
    log::warn!("a chosen file could not be read: {}", error.kind());
    CommandError::CannotReadFile
}
