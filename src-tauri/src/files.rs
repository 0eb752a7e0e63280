//! The system's file dialogs. They are opened from here, so the page needs no right to any file.
//! A phone's dialog gives a content URI and not a path, which is why the fs plugin opens it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tauri::{Manager, Runtime, Window};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::error::{Error, Result};

/// How much of a file [`pick_up_to`] shows for its limit to be chosen.
pub const BEGINNING_BYTES: usize = 1024;

/// An app that manages one of these asks it for a file, and opens no dialog. Tests do.
pub struct Chooser(pub Box<dyn Fn() -> Option<PathBuf> + Send + Sync>);

pub struct Picked {
    /// Without its folder. A phone may not tell it.
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

/// `None` if the player chose no file. Any is offered, since the content tells the format. Reading
/// stops one byte past `limit`, which is enough for a reader to refuse the file as too large.
pub fn pick<R: Runtime>(window: &Window<R>, limit: usize) -> Result<Option<Picked>> {
    pick_up_to(window, |_| limit)
}

/// As [`pick`], with a limit that depends on how the file begins.
pub fn pick_up_to<R: Runtime>(
    window: &Window<R>,
    limit: impl FnOnce(&[u8]) -> usize,
) -> Result<Option<Picked>> {
    let Some(path) = choose(window, FileDialogBuilder::blocking_pick_file) else { return Ok(None) };
    let name = match path.clone().into_path() {
        Ok(path) => path.file_name().map(|name| name.to_string_lossy().into_owned()),
        Err(_) => window.path().file_name(&path.to_string()),
    };
    let read = || -> io::Result<Vec<u8>> {
        let file = window.fs().open(path, OpenOptions::new().read(true).clone())?;
        let mut bytes = Vec::new();
        (&file).take(BEGINNING_BYTES as u64).read_to_end(&mut bytes)?;
        let rest = (limit(&bytes) + 1).saturating_sub(bytes.len());
        file.take(rest as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let bytes = read().map_err(|error| {
        log::warn!("a chosen file could not be read: {}", error.kind());
        Error::CannotReadFile
    })?;
    Ok(Some(Picked { name, bytes }))
}

/// Offers to save `bytes` as `name`, and returns whether the player chose a place.
pub fn save<R: Runtime>(window: &Window<R>, name: &str, bytes: &[u8]) -> Result<bool> {
    let ask = || choose(window, |dialog| dialog.set_file_name(name).blocking_save_file());
    let saved = if cfg!(target_os = "ios") {
        hand_over(window, name, bytes, ask)
    } else {
        ask().map_or(Ok(false), |path| write(window, path, bytes).map(|()| true))
    };
    saved.map_err(|error| {
        log::warn!("a chosen file could not be written: {}", error.kind());
        Error::CannotWriteFile
    })
}

fn write<R: Runtime>(window: &Window<R>, path: FilePath, bytes: &[u8]) -> io::Result<()> {
    match path.as_path().filter(|_| cfg!(desktop)) {
        Some(path) => replace(path, bytes),
        None => {
            let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
            window.fs().open(path, options)?.write_all(bytes)
        }
    }
}

/// iOS's dialog names no place to write to: it copies the file of that name in the app's documents.
fn hand_over<R: Runtime>(
    window: &Window<R>,
    name: &str,
    bytes: &[u8],
    ask: impl FnOnce() -> Option<FilePath>,
) -> io::Result<bool> {
    let staged = window.path().document_dir().map_err(io::Error::other)?.join(name);
    replace(&staged, bytes)?;
    let chosen = ask().is_some();
    let _harmless_if_left = fs::remove_file(staged);
    Ok(chosen)
}

/// Writes beside the file and renames over it, so that a full disk or a kill spares what was there.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_added_extension("part");
    let write = || {
        let mut file = File::create(&partial)?;
        file.write_all(bytes)?;
        file.sync_all()
    };
    let replaced = write().and_then(|()| fs::rename(&partial, path));
    replaced.inspect_err(|_| _ = fs::remove_file(&partial))
}

fn choose<R: Runtime>(
    window: &Window<R>,
    show: impl FnOnce(FileDialogBuilder<R>) -> Option<FilePath>,
) -> Option<FilePath> {
    if let Some(chooser) = window.try_state::<Chooser>() {
        return chooser.0().map(FilePath::Path);
    }
    let dialog = window.dialog().file();
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    show(dialog)
}
