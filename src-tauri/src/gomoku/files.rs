//! The system's file dialogs. They are opened from here, so the page needs no right to any file.
//! A phone's dialog gives a content URI and not a path, which is why the fs plugin opens it.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use sheepfold_gomoku::record;
use tauri::{Runtime, Window};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FsExt, OpenOptions};

use super::GomokuError;
use super::review::Subject;
use super::shelf::{self, Format, ShelfPage};
use crate::error::Result;
use crate::state::{Sheepfold, today};

/// `None` if the player chose no file. Any is offered, since the content tells the format.
pub fn open<R: Runtime>(app: &Sheepfold, window: &Window<R>) -> Result<Option<ShelfPage>> {
    let Some(path) = dialog(window).blocking_pick_file() else { return Ok(None) };
    let read = || -> io::Result<Vec<u8>> {
        let file = window.fs().open(path, OpenOptions::new().read(true).clone())?;
        let mut bytes = Vec::new();
        // This much is enough for the reader to refuse a file as too large.
        file.take((record::LIMIT_MIB as u64) << 20).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    shelf::open(app, &read().map_err(|_| GomokuError::CannotReadFile)?).map(Some)
}

/// Returns whether the player chose a file.
pub fn save<R: Runtime>(
    app: &Sheepfold,
    window: &Window<R>,
    subject: Subject,
    format: Format,
) -> Result<bool> {
    let text = shelf::write(app, subject, format)?;
    let extension = match format {
        Format::Sgf => "sgf",
        Format::Psq => "psq",
        Format::Moves => "txt",
    };
    let name = format!("gomoku-{}.{extension}", today());
    let Some(path) = dialog(window).set_file_name(name).blocking_save_file() else {
        return Ok(false);
    };
    let written = match path.as_path().filter(|_| cfg!(desktop)) {
        Some(path) => replace(path, &text),
        None => {
            let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
            window.fs().open(path, options).and_then(|mut to| to.write_all(text.as_bytes()))
        }
    };
    written.map_err(|_| GomokuError::CannotWriteFile)?;
    Ok(true)
}

/// Writes beside the file and renames over it, so that a full disk spares the record already there.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let partial = path.with_added_extension("part");
    let replaced = fs::write(&partial, text).and_then(|()| fs::rename(&partial, path));
    replaced.inspect_err(|_| _ = fs::remove_file(&partial))
}

fn dialog<R: Runtime>(window: &Window<R>) -> FileDialogBuilder<R> {
    let dialog = window.dialog().file();
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}
