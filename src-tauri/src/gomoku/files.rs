//! Opening and saving game records as files.

use sheepfold_gomoku::record;
use tauri::{Runtime, Window};

use super::review::Subject;
use super::shelf::{self, Format, ShelfPage};
use crate::error::Result;
use crate::files;
use crate::state::{Sheepfold, today};

/// `None` if the player chose no file.
pub fn open<R: Runtime>(app: &Sheepfold, window: &Window<R>) -> Result<Option<ShelfPage>> {
    let picked = files::pick(window, record::LIMIT_MIB << 20)?;
    picked.map(|file| shelf::open(app, &file.bytes)).transpose()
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
    files::save(window, &format!("gomoku-{}.{extension}", today()), text.as_bytes())
}
