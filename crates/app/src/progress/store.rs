use std::time::SystemTime;

use serde::Serialize;
use ts_rs::TS;

use super::move_log::MoveLog;
use super::save::Progress;
use crate::game::{GameError, GameId};
use crate::gomoku::GomokuSession;
use crate::puzzles::TilePuzzle;
use crate::storage::{Folder, Recovery, SafeFile, Unsaved};
use crate::tiles::{Checkpoint, Mode, TileSession};

/// What was done at launch about a save that was damaged.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ProgressRecovery {
    /// The save is whole, but the moves made since it was written are lost.
    LostMoves,
    #[serde(untagged)]
    Save(Recovery),
}

/// What has changed and is not yet on the disk.
#[derive(Clone, Copy, Debug, Default)]
pub struct Changes {
    save: bool,
    moves: bool,
    /// The log holds each game that has changed since the save, not only the last one.
    tile_game: bool,
    gomoku_game: bool,
    tile_puzzle: bool,
}

/// Progress and its files. How it is borrowed decides what [`Self::flush`] writes.
pub struct ProgressStore {
    progress: Progress,
    pub changes: Changes,
    save: SafeFile<Progress>,
    log: SafeFile<MoveLog>,
    /// The active tile game, as the save has it.
    checkpoint: Checkpoint,
    recovery: Option<ProgressRecovery>,
}

impl ProgressStore {
    pub fn open(data: &Folder) -> Self {
        let (save, progress) = SafeFile::<Progress>::open(data, "progress");
        let (log, moves) = SafeFile::<MoveLog>::open(data, "moves");
        let progress = progress.unwrap_or_default();
        let (checkpoint, changes) = (checkpoint(&progress), Changes::default());
        let mut store = Self { progress, changes, save, log, checkpoint, recovery: None };
        let moves = moves.filter(|moves| Some(moves.save) == store.save.checksum());
        let is_replayed = moves.is_none_or(|moves| store.replay(moves).is_some());
        let of_log = match store.log.recovery() {
            _ if !is_replayed => Some(ProgressRecovery::LostMoves),
            Some(Recovery::StartedAfresh) => Some(ProgressRecovery::LostMoves),
            other => other.map(ProgressRecovery::Save),
        };
        store.recovery = match store.save.recovery() {
            None => of_log,
            Some(loaded @ Recovery::LoadedBackup) => {
                of_log.or(Some(ProgressRecovery::Save(loaded)))
            }
            worse => worse.map(ProgressRecovery::Save),
        };
        // The disk may have refused what was recovered.
        store.changes.save = store.save.recovery().is_some();
        store
    }

    pub fn get(&self) -> &Progress {
        &self.progress
    }

    /// For any change. The whole save is written.
    pub fn get_mut(&mut self) -> &mut Progress {
        self.changes.save = true;
        &mut self.progress
    }

    /// For a change to the active tile game's moves, hints or clock. Only the log is written.
    pub fn tile_game_mut(&mut self, meant: Option<GameId>) -> Result<&mut TileSession, GameError> {
        let session = self.progress.games.active_mut(meant)?;
        if session.origin.mode() != Mode::Test {
            (self.changes.moves, self.changes.tile_game) = (true, true);
        }
        Ok(session)
    }

    /// For any change to the Gomoku game. Only the log is written.
    pub fn gomoku_game_mut(
        &mut self,
        meant: Option<GameId>,
    ) -> Result<&mut GomokuSession, GameError> {
        let session = self.progress.gomoku.session_mut(meant)?;
        (self.changes.moves, self.changes.gomoku_game) = (true, true);
        Ok(session)
    }

    /// For a change to the active tile puzzle's board. Only the log is written.
    pub fn tile_puzzle_mut(&mut self, meant: Option<GameId>) -> Result<&mut TilePuzzle, GameError> {
        let attempt = self.progress.puzzles.tiles.active_mut(meant)?;
        (self.changes.moves, self.changes.tile_puzzle) = (true, true);
        Ok(&mut attempt.puzzle)
    }

    pub fn replace(&mut self, progress: Progress) {
        *self.get_mut() = progress;
        self.recovery = None;
    }

    pub fn recovery(&self) -> Option<ProgressRecovery> {
        self.recovery
    }

    /// Why the save will not be written, however much room there is.
    pub fn read_only(&self) -> Option<Unsaved> {
        self.save.read_only()
    }

    pub fn last_saved(&self) -> Option<SystemTime> {
        self.save.last_saved()
    }

    pub fn flush(&mut self) -> Result<(), Unsaved> {
        self.read_only().map_or(Ok(()), Err)?;
        if !self.changes.save && !self.changes.moves {
            return Ok(());
        }
        match self.move_log().filter(|log| !self.changes.save && !log.is_too_long()) {
            Some(log) => {
                self.log.save(&log)?;
                self.changes.moves = false;
            }
            None => {
                self.save.save(&self.progress)?;
                (self.checkpoint, self.changes) = (checkpoint(&self.progress), Changes::default());
                if self.log.checksum().is_some() {
                    let _ignored_if_left = self.log.remove();
                }
            }
        }
        Ok(())
    }

    /// `None` where the moves can only go into the save.
    fn move_log(&self) -> Option<MoveLog> {
        let Progress { games, gomoku, puzzles, .. } = &self.progress;
        let attempt = puzzles.tiles.active(None).ok().filter(|_| self.changes.tile_puzzle);
        let tiles = games.saved().next().filter(|_| self.changes.tile_game);
        self.log.read_only().is_none().then_some(MoveLog {
            save: self.save.checksum()?,
            tiles: tiles.map(|session| session.update_since(&self.checkpoint)),
            gomoku: gomoku.session(None).ok().filter(|_| self.changes.gomoku_game).cloned(),
            puzzle: attempt.map(|attempt| attempt.puzzle.clone()),
        })
    }

    fn replay(&mut self, MoveLog { tiles, gomoku, puzzle, .. }: MoveLog) -> Option<()> {
        (self.changes.tile_game, self.changes.gomoku_game) = (tiles.is_some(), gomoku.is_some());
        self.changes.tile_puzzle = puzzle.is_some();
        if let Some(puzzle) = puzzle {
            self.progress.puzzles.tiles.active_mut(None).ok()?.puzzle = puzzle;
        }
        if let Some(session) = gomoku {
            *self.progress.gomoku.session_mut(None).ok()? = session;
        }
        tiles.map_or(Some(()), |update| {
            self.progress.games.active_mut(None).ok()?.apply_update(update)
        })
    }
}

fn checkpoint(progress: &Progress) -> Checkpoint {
    progress.games.saved().next().map(TileSession::checkpoint).unwrap_or_default()
}
