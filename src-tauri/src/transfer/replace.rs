//! Replaces progress, which lies in many files, so that a kill leaves all of the old or all of the
//! new: the bundle is written whole to a journal first, and a start that finds one installs it.

use std::path::PathBuf;
use std::{fs, io};

use super::TransferError::{CannotReplace, PartlyReplaced};
use super::backups::{Backup, Cause};
use super::bundle::{self, Bundle, Creations};
use crate::error::{Error, Result};
use crate::files;
use crate::state::Sheepfold;
use crate::storage::{Unsaved, last_written};
use crate::workshop::WorkshopError;

pub fn replace(app: &Sheepfold, cause: Cause, bytes: &[u8]) -> Result<()> {
    check_writable(app)?;
    let (incoming, present) = (bundle::read(bytes)?, Creations::of(app));
    let backup = back_up(app, cause, &present)?;
    let journalled = files::replace(&journal(app), bytes).map_err(cannot_write);
    let outcome = journalled.and_then(|()| install(app, incoming));
    // The save is written last, so after a failure only the creations can have changed.
    let outcome = outcome.map_err(|error| match present.install(app) {
        Ok(()) => {
            let _harmless_if_left = app.transfer.backups.delete(backup);
            error
        }
        Err(Error::Workshop(_)) => PartlyReplaced.into(),
        // The draft is back in the editor, and its next change saves it.
        Err(_) => error,
    });
    close_journal(app);
    outcome
}

/// A journal that could not be removed is older than the save, which may have been played on since
/// and so is backed up again.
pub fn finish_interrupted(app: &Sheepfold) {
    if let (Ok(()), Ok(bytes)) = (check_writable(app), fs::read(journal(app))) {
        let finished = bundle::read(&bytes).and_then(|incoming| {
            if app.last_saved() > last_written(&journal(app)) {
                back_up(app, Cause::Import, &Creations::of(app))?;
            }
            install(app, incoming)
        });
        log::warn!("replacing progress was cut short; finished now: {}", finished.is_ok());
        close_journal(app);
    }
}

fn back_up(app: &Sheepfold, cause: Cause, present: &Creations) -> Result<Backup> {
    let outgoing = app.read(|progress| bundle::write(progress, Some(present)))?;
    app.transfer.backups.add(cause, &outgoing).map_err(cannot_write)
}

fn install(app: &Sheepfold, Bundle { progress, creations, .. }: Bundle) -> Result<()> {
    if let Some(creations) = creations {
        creations.install(app).map_err(|error| match error {
            Error::Workshop(WorkshopError::LevelNotSaved { why }) => CannotReplace { why }.into(),
            other => other,
        })?;
    }
    Ok(app.replace_progress(progress).map_err(|why| CannotReplace { why })?)
}

/// A disk that refused the last save may take this one. A save that is not ours to write stays so.
fn check_writable(app: &Sheepfold) -> Result<()> {
    match app.unsaved() {
        None | Some(Unsaved::CannotWrite) => Ok(()),
        Some(why) => Err(CannotReplace { why }.into()),
    }
}

fn journal(app: &Sheepfold) -> PathBuf {
    app.transfer.folder.path().join("incoming.json")
}

fn close_journal(app: &Sheepfold) {
    if let Err(error) = fs::remove_file(journal(app)) {
        log::warn!("the journal was not removed: {}", error.kind());
    }
}

fn cannot_write(error: io::Error) -> Error {
    log::warn!("progress could not be replaced: {}", error.kind());
    CannotReplace { why: Unsaved::CannotWrite }.into()
}
