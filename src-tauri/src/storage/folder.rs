use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::store::StoreFiles;
use super::{SafeFile, Stored, Unsaved};

const LOCK: &str = "progress.lock";

/// The app's data folder, or a folder in it. Only the instance that holds its lock writes there.
#[derive(Clone)]
pub struct Folder {
    pub(super) files: Arc<dyn StoreFiles>,
    pub(super) path: PathBuf,
    lock: Arc<Result<Option<File>, Unsaved>>,
}

impl Folder {
    pub fn open(files: impl StoreFiles + 'static, path: PathBuf) -> Self {
        Self { files: Arc::new(files), lock: Arc::new(lock_folder(&path)), path }
    }

    /// It is made when its first file is saved.
    pub fn child(&self, name: &str) -> Self {
        Self { path: self.path.join(name), ..self.clone() }
    }

    /// Opens `<name>.json`, and gives what could be read of it or of its backup.
    pub fn file<T: Stored>(&self, name: &str) -> (SafeFile<T>, Option<T>) {
        SafeFile::open(self.clone(), name)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file_names(&self) -> impl Iterator<Item = String> + use<> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }

    pub(super) fn barred(&self) -> Option<Unsaved> {
        self.lock.as_ref().as_ref().err().copied()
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
