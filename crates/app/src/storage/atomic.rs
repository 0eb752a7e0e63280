//! The one way in which a file is replaced: write beside it, then rename over it. A kill or a full
//! disk leaves the old file whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// A finished temporary file. It is deleted unless it is committed.
pub struct Staged(PathBuf);

impl Staged {
    pub fn new(path: PathBuf, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<Self> {
        let staged = Self(path);
        write(&staged.0).map(|()| staged)
    }

    /// Waits until it is on the disk, so that a power cut cannot leave it empty.
    pub fn synced(self) -> io::Result<Self> {
        File::options().write(true).open(&self.0)?.sync_all().map(|()| self)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn commit(self, to: &Path) -> io::Result<()> {
        fs::rename(&self.0, to)
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        let _gone_if_committed = fs::remove_file(&self.0);
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let staged = Staged::new(path.with_added_extension("part"), |part| fs::write(part, bytes))?;
    staged.synced()?.commit(path)
}
