//! When things are written. A change takes effect in memory, and whatever is unwritten is then
//! flushed: after every change, and every few seconds until it succeeds.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use serde::Serialize;
use ts_rs::TS;

use super::app::{App, State};
use super::error::Result;
use super::platform::Platform;
use crate::jobs::lock;
use crate::storage::{Folder, Store, Unsaved};

/// The most play time that a kill can lose.
const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(2);

/// A reply, and why something is not being saved, if it is not.
#[derive(Debug, Serialize, TS)]
pub struct Saved<T> {
    #[serde(flatten)]
    pub reply: T,
    pub unsaved: Option<Unsaved>,
}

/// The reply of a command that has nothing else to say.
#[derive(Debug, Serialize, TS)]
pub struct SaveStatus {
    pub unsaved: Option<Unsaved>,
}

impl From<Saved<()>> for SaveStatus {
    fn from(Saved { unsaved, .. }: Saved<()>) -> Self {
        Self { unsaved }
    }
}

impl App {
    /// Loads the progress kept in `folder`, and keeps it saved for as long as the app lives.
    pub fn open(
        folder: PathBuf,
        store: impl Store + 'static,
        platform: impl Platform + 'static,
    ) -> Arc<Self> {
        let app = Arc::new(Self::load(Folder::open(store, folder), Box::new(platform)));
        app.recover_import(&mut app.state());
        app.finish_migration(&mut app.state());
        let weak = Arc::downgrade(&app);
        let autosave = move || {
            loop {
                thread::sleep(AUTOSAVE_INTERVAL);
                let Some(app) = weak.upgrade() else { return };
                if !app.jobs.is_suspended() {
                    app.run_shared(|| app.save_time_played());
                }
            }
        };
        if let Err(error) = thread::Builder::new().spawn(autosave) {
            log::warn!("autosave did not start: {}", error.kind());
        }
        app
    }

    /// Does what is left of bringing a save of version 2 up to date. That version kept no finished
    /// game of Gomoku but the latest.
    pub(super) fn finish_migration(&self, state: &mut State) {
        if state.progress.get().from_version_2 {
            let progress = state.progress.get_mut();
            progress.count_earlier_games(self.today());
            if let Ok(session) = progress.gomoku.session(None) {
                state.my_games.keep_finished(session, Timestamp::now());
            }
        }
    }

    /// Suspending stops the clock and saves, and has all slow work wait until the app is back.
    pub fn set_suspended(&self, suspended: bool) {
        self.jobs.set_suspended(suspended);
        if suspended {
            self.stop_clock_and_save();
        }
    }

    /// The page stops its own clocks, which saves them.
    pub(super) fn set_hidden(&self, hidden: bool) -> Result<()> {
        self.jobs.set_suspended(hidden);
        Ok(())
    }

    /// How many pieces of slow work are waiting for the app to come back.
    pub fn suspended_jobs(&self) -> usize {
        self.jobs.waiting()
    }

    /// Writes the whole save, so that `progress.json` needs no other file.
    pub fn stop_clock_and_save(&self) {
        let state = &mut *self.state();
        if let Ok(session) = state.progress.get_mut().games.active_mut(None) {
            session.set_clock(false);
        }
        self.tick_gomoku_clock(state);
        self.flush(state);
    }

    /// Saves a running clock's time, and tries again to write whatever could not be written.
    pub fn save_time_played(&self) {
        let state = &mut *self.state();
        if state.progress.get().games.active(None).is_ok_and(|session| session.time.is_running()) {
            let _marks_it_as_changed = state.progress.tile_game_mut(None);
        }
        self.tick_gomoku_clock(state);
        self.flush(state);
    }

    pub(super) fn retry_saving(&self) -> Result<SaveStatus> {
        Ok(self.saved(()).into())
    }

    /// Makes a change and saves it. `change` must alter nothing when it fails.
    pub(super) fn change<T>(
        &self,
        change: impl FnOnce(&mut State) -> Result<T>,
    ) -> Result<Saved<T>> {
        let state = &mut *self.state();
        let before = state.progress.changes;
        let reply = change(state).inspect_err(|_| state.progress.changes = before)?;
        Ok(Saved { reply, unsaved: self.flush(state) })
    }

    /// Saves what a command has changed outside the state. It must hold no lock.
    pub(super) fn saved<T>(&self, reply: T) -> Saved<T> {
        Saved { reply, unsaved: self.flush(&mut self.state()) }
    }

    /// Writes all that is unwritten, and says why if something still is.
    ///
    /// During an import, the save is written last and then the journal is removed. Until that is
    /// done no other write is let through, since the next launch would replace it.
    pub(super) fn flush(&self, state: &mut State) -> Option<Unsaved> {
        let mut draft = self.draft.get().map(lock);
        let mut library = self.library();
        self.folder.pause_writes(false);
        let drafted = draft.as_mut().map_or(Ok(()), |draft| draft.flush());
        let others = drafted.and(library.flush()).and(state.my_games.flush());
        if !state.importing {
            return state.progress.flush().and(others).err();
        }
        let installed = others
            .and_then(|()| state.progress.flush())
            .and_then(|()| self.journal.remove().map_err(|_| Unsaved::CannotWrite));
        state.importing = installed.is_err();
        self.folder.pause_writes(state.importing);
        installed.err()
    }
}
