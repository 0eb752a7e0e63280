//! The app's state and its locks.
//!
//! Locks are taken in the order of [`App`]'s fields: `gate`, `offer`, `state`, `workshop`, `draft`,
//! `library`. Slow work copies what it needs, and holds none of them but `gate`. The workshop's
//! kept search has a lock of its own, under which no other is taken.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, RwLock};
use std::time::Instant;

use jiff::civil::Date;

use super::error::Result;
use super::platform::Platform;
use crate::editor::DraftStore;
use crate::game::GameId;
use crate::gomoku::{KeptId, LiveAnalysis, MyGames, OpenReview, OpenedRecords};
use crate::jobs::{CancelSource, Jobs, lock};
use crate::library::Library;
use crate::progress::ProgressStore;
use crate::storage::Folder;
use crate::tiles::{PreparedDeals, SearchCache};
use crate::transfer::{Backups, InterruptedImport, Journal, TransferCause};
use crate::workshop::{OpenedBoard, OpenedMaps, WorkshopError};

/// The only copy of every game, level and record.
pub struct App {
    /// Every command takes a read lock; replacing all progress takes the write lock.
    gate: RwLock<()>,
    /// The import, reset or restore that awaits the player's yes.
    pub(super) offer: Mutex<Option<Offer>>,
    state: Mutex<State>,
    workshop: Mutex<WorkshopState>,
    /// Its file is not read until it is wanted.
    pub(super) draft: OnceLock<Mutex<DraftStore>>,
    library: Mutex<Library>,

    pub(super) folder: Folder,
    pub(super) backups: Backups,
    pub(super) journal: Journal,
    pub(super) platform: Box<dyn Platform>,
    pub(super) jobs: Arc<Jobs>,
    pub(super) work: Work,
}

pub(super) struct State {
    pub progress: ProgressStore,
    pub my_games: MyGames,
    /// The journal holds progress that is in use but not yet in all its files.
    pub importing: bool,
    pub interrupted_import: Option<InterruptedImport>,
    pub transient: Transient,
}

/// What is known of the games and never saved.
#[derive(Default)]
pub(super) struct Transient {
    pub searches: BTreeMap<GameId, SearchCache>,
    pub prepared_deals: PreparedDeals,
    /// The computer thinks only while someone is looking.
    pub gomoku_on_screen: bool,
    /// When Gomoku's clock was last brought up to date; `None` while it is stopped.
    pub gomoku_ticked: Option<Instant>,
    /// A tile puzzle was opened after any tile game, so picks are for it.
    pub tile_puzzle_in_play: bool,
    pub records: OpenedRecords,
    /// Where My games has those of them that were kept, or changed on the analysis board.
    pub kept_records: BTreeMap<usize, KeptId>,
    pub review: OpenReview,
    pub live_analysis: LiveAnalysis,
}

#[derive(Default)]
pub(super) struct WorkshopState {
    /// The file last dropped on the window, until it is read.
    pub dropped: Option<PathBuf>,
    pub maps: OpenedMaps,
    pub board: Option<OpenedBoard>,
}

pub(super) struct Offer {
    pub cause: TransferCause,
    pub bundle: Vec<u8>,
}

/// Cancels each kind of slow work.
pub(super) struct Work {
    /// Cancelled, under the state's lock, whenever the tile position in play changes.
    pub tile_position: CancelSource,
    /// Cancelled, under the state's lock, whenever the Gomoku board changes or is left.
    pub gomoku_position: CancelSource,
    /// Cancelled, under the state's lock, whenever the Gomoku puzzle changes. Leaving it stops nothing.
    pub gomoku_puzzle: CancelSource,
    /// Reviewing the line on the analysis board.
    pub gomoku_review: CancelSource,
    /// The live engine on that board.
    pub gomoku_engine: CancelSource,
    /// Searching lost games of Gomoku for puzzles.
    pub lost_games: CancelSource,
    pub dealing: CancelSource,
    /// Dealing ahead of time.
    pub preparing: CancelSource,
    /// Grading the editor's draft.
    pub measuring: CancelSource,
    /// Dealing or judging the board that is open in the workshop.
    pub judging: CancelSource,
}

impl App {
    /// Loads the save and nothing else. [`Self::open`] goes on from here.
    pub(super) fn load(folder: Folder, platform: Box<dyn Platform>) -> Self {
        let jobs = Arc::default();
        let source = || CancelSource::new(&jobs);
        Self {
            gate: RwLock::default(),
            offer: Mutex::default(),
            state: Mutex::new(State {
                progress: ProgressStore::open(&folder),
                my_games: MyGames::new(&folder),
                importing: false,
                interrupted_import: None,
                transient: Transient::default(),
            }),
            workshop: Mutex::default(),
            draft: OnceLock::new(),
            library: Mutex::new(Library::new(&folder)),
            backups: Backups::new(&folder),
            journal: Journal::new(&folder),
            work: Work {
                tile_position: source(),
                gomoku_position: source(),
                gomoku_puzzle: source(),
                gomoku_review: source(),
                gomoku_engine: source(),
                lost_games: source(),
                dealing: source(),
                preparing: source(),
                measuring: source(),
                judging: source(),
            },
            folder,
            platform,
            jobs,
        }
    }

    /// Runs a command beside any others.
    pub(super) fn run_shared<T>(&self, command: impl FnOnce() -> T) -> T {
        let _shared = self.gate.read();
        command()
    }

    /// Runs a command once all others have ended, so that none begins before it and writes after.
    pub(super) fn run_exclusive<T>(&self, command: impl FnOnce() -> T) -> T {
        self.jobs.cancel_all();
        let _exclusive = self.gate.write();
        // For threads that a command started in between, and that outlive it.
        self.jobs.cancel_all();
        command()
    }

    /// Runs a command that takes no lock, such as a cancellation.
    pub(super) fn run_immediate<T>(&self, command: impl FnOnce() -> T) -> T {
        command()
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    pub(super) fn workshop(&self) -> MutexGuard<'_, WorkshopState> {
        lock(&self.workshop)
    }

    pub(super) fn draft(&self) -> MutexGuard<'_, DraftStore> {
        lock(self.draft.get_or_init(|| Mutex::new(DraftStore::open(&self.folder))))
    }

    pub(super) fn library(&self) -> MutexGuard<'_, Library> {
        lock(&self.library)
    }

    pub(super) fn with_board<T>(
        &self,
        work: impl FnOnce(&mut OpenedBoard) -> Result<T>,
    ) -> Result<T> {
        work(self.workshop().board.as_mut().ok_or(WorkshopError::NoBoardOpen)?)
    }

    pub(super) fn today(&self) -> Date {
        self.platform.today()
    }
}
