use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::SystemTime;

use jiff::civil::Date;
use serde::Serialize;

use crate::epoch::{Epoch, Foreman};
use crate::error::Result;
use crate::progress::Progress;
use crate::storage::{Folder, Recovery, SafeFile, Unsaved};
use crate::transfer::Transfer;
use crate::workshop::Workshop;

/// The only copy of every game and record. Slow work copies what it needs and runs unlocked.
pub struct Sheepfold {
    kept: Mutex<Kept>,
    /// Commands share this, but for the one that replaces all progress.
    floor: RwLock<()>,
    pub transfer: Transfer,
    pub foreman: Arc<Foreman>,
    /// Advances, under the lock, whenever the tile position in play changes.
    pub tile_position: Epoch,
    /// Advances whenever a deal that is being made is no longer wanted.
    pub dealing: Epoch,
    /// Advances whenever the grade of the editor's draft is no longer wanted.
    pub measuring: Epoch,
    /// Advances, under the lock, whenever the Gomoku board on screen changes or is left.
    pub gomoku_position: Epoch,
    /// Advances whenever the work on the board open in the workshop is no longer wanted.
    pub judging: Epoch,
    pub workshop: Workshop,
}

struct Kept {
    progress: Progress,
    storage: SafeFile<Progress>,
}

/// A reply, and why progress is not being saved, if it is not.
#[derive(Debug, Serialize)]
pub struct Saved<T> {
    #[serde(flatten)]
    pub reply: T,
    pub unsaved: Option<Unsaved>,
}

impl Sheepfold {
    pub fn new(folder: &Folder) -> Self {
        let (storage, progress) = folder.file("progress");
        let kept = Mutex::new(Kept { progress: progress.unwrap_or_default(), storage });
        let foreman = Arc::default();
        Self {
            kept,
            floor: RwLock::default(),
            transfer: Transfer::new(folder),
            tile_position: Epoch::under(&foreman),
            dealing: Epoch::under(&foreman),
            measuring: Epoch::under(&foreman),
            gomoku_position: Epoch::under(&foreman),
            judging: Epoch::under(&foreman),
            workshop: Workshop::new(folder),
            foreman,
        }
    }

    /// Runs a command beside any others.
    pub fn among_others<T>(&self, command: impl FnOnce(&Self) -> T) -> T {
        let _shared = self.floor.read();
        command(self)
    }

    /// Runs a command once all others have ended, so that none begins before it and writes after.
    pub fn alone<T>(&self, command: impl FnOnce(&Self) -> T) -> T {
        self.foreman.call_off();
        let _alone = self.floor.write();
        // For threads that a command started in between, and that outlive it.
        self.foreman.call_off();
        command(self)
    }

    pub fn read<T>(&self, look: impl FnOnce(&Progress) -> T) -> T {
        look(&self.lock().progress)
    }

    /// Makes a change and saves it. `change` must alter nothing when it fails.
    pub fn change<T>(&self, change: impl FnOnce(&mut Progress) -> Result<T>) -> Result<Saved<T>> {
        let Kept { progress, storage } = &mut *self.lock();
        let reply = change(progress)?;
        storage.save(progress);
        Ok(Saved { reply, unsaved: storage.unsaved() })
    }

    /// Takes effect only if it is saved.
    pub fn replace_progress(&self, new: Progress) -> std::result::Result<(), Unsaved> {
        let Kept { progress, storage } = &mut *self.lock();
        storage.save(&new);
        storage.unsaved().map_or(Ok(()), Err)?;
        storage.forget_recovery();
        *progress = new;
        Ok(())
    }

    /// Changes what is never saved, such as a remembered winning line.
    pub fn remember<T>(&self, note: impl FnOnce(&mut Progress) -> T) -> T {
        note(&mut self.lock().progress)
    }

    pub fn unsaved(&self) -> Option<Unsaved> {
        self.lock().storage.unsaved()
    }

    pub fn recovery(&self) -> Option<Recovery> {
        self.lock().storage.recovery()
    }

    pub fn last_saved(&self) -> Option<SystemTime> {
        self.lock().storage.last_saved()
    }

    fn lock(&self) -> MutexGuard<'_, Kept> {
        lock(&self.kept)
    }
}

/// Ignores poisoning: a fault in one command should not take the player's game down with it.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The date where the player is.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
