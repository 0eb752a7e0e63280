//! Starting, playing and leaving tile games.

use serde::{Deserialize, Serialize};
use sheepfold_tiles::{Game, Move, Refusal, Status, TileId, Tool, ToolCounts, code, dealer};
use ts_rs::TS;

use super::app::{App, State};
use super::error::{CommandError, Result};
use super::saving::{SaveStatus, Saved};
use crate::game::{GameError, GameId, GameKind};
use crate::jobs::CancelToken;
use crate::puzzles::TilePuzzleView;
use crate::tiles::{
    DealContext, Mode, Origin, SearchCache, Source, TileSession, TilesError, Turn, WorkshopBoard,
};

/// Any JSON, so that every id that names no tile gets the same error.
#[derive(Deserialize, TS)]
pub struct PickedId(#[ts(as = "TileId")] serde_json::Value);

/// What a pick leads to, in a game or in a puzzle. Both have `view` and `events`.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum AfterPick {
    Game(Box<Turn>),
    Puzzle(Box<TilePuzzleView>),
}

/// A copy of the active game to think about outside the lock.
pub(super) struct Snapshot<'a> {
    pub session: TileSession,
    pub cache: SearchCache,
    /// Cancelled when the game moves on.
    pub token: CancelToken<'a>,
}

impl App {
    pub(super) fn new_game(&self, source: Source, seed: Option<u64>) -> Result<Saved<Turn>> {
        let token = self.work.dealing.restart();
        if token.should_stop() {
            return Err(CommandError::Cancelled);
        }
        let mut session = match seed {
            Some(seed) => self.deal(source, DealContext { seed, token })?,
            None => self.deal_quickly(source, token)?,
        };
        self.change(|state| {
            token.check()?;
            if let Some(previous) = state.progress.get().games.of_mode(session.origin.mode()) {
                session.continue_run(previous);
            }
            Ok(self.start(state, session))
        })
    }

    pub(super) fn cancel_deal(&self) -> Result<()> {
        self.work.dealing.cancel();
        Ok(())
    }

    pub(super) fn deal_progress(&self, in_workshop: bool) -> Result<u8> {
        Ok(if in_workshop { &self.work.judging } else { &self.work.dealing }.percent_done())
    }

    pub(super) fn current_game(&self) -> Result<Option<Saved<Turn>>> {
        let state = &mut *self.state();
        let active = state.progress.get().games.active(None).ok();
        let offered = active.filter(|it| !it.is_won() && !self.is_of_deleted_level(it));
        let turn = offered.map(|session| session.turn(Vec::new()));
        Ok(turn.map(|reply| Saved { reply, unsaved: self.flush(state) }))
    }

    pub(super) fn resume_game(&self, mode: Mode) -> Result<Saved<Turn>> {
        self.change(|state| {
            let progress = state.progress.get_mut();
            if progress.games.of_mode(mode).is_some_and(|it| self.is_of_deleted_level(it)) {
                return Err(GameError::NoGame.into());
            }
            let turn = progress.games.resume(mode)?.turn(Vec::new());
            progress.last_played = GameKind::Tiles;
            state.transient.tile_puzzle_in_play = false;
            self.work.tile_position.cancel();
            Ok(turn)
        })
    }

    pub(super) fn restart_game(&self, game: Option<GameId>) -> Result<Saved<Turn>> {
        self.change(|state| {
            let session = state.progress.get().games.active(game)?.restarted();
            Ok(self.start(state, session))
        })
    }

    pub(super) fn leave_game(&self, game: Option<GameId>) -> Result<SaveStatus> {
        let left = self.change(|state| {
            let games = &mut state.progress.get_mut().games;
            let session = games.active_mut(game)?;
            session.set_clock(false);
            let mode = session.origin.mode();
            if session.game.status() == Status::Lost || mode == Mode::Test {
                // The levels of a run that were won are progress, and outlast one loss.
                match (session.carried.score > 0).then(|| session.restarted()) {
                    Some(retry) => _ = games.start(retry),
                    None => _ = games.remove(mode),
                }
            }
            self.work.tile_position.cancel();
            Ok(())
        });
        left.map(SaveStatus::from)
    }

    /// Does nothing if there is no game.
    pub(super) fn set_clock(&self, running: bool) -> Result<()> {
        let _no_game = self.change(|state| {
            state.progress.tile_game_mut(None)?.set_clock(running);
            Ok(())
        });
        Ok(())
    }

    pub(super) fn pick(&self, id: PickedId, game: Option<GameId>) -> Result<Saved<AfterPick>> {
        let id = TileId::deserialize(id.0).map_err(|_| Refusal::UnknownTile)?;
        self.change(|state| {
            Ok(match state.means_tile_puzzle(game) {
                true => AfterPick::Puzzle(state.pick_in_puzzle(id)?.into()),
                false => AfterPick::Game(self.play(state, game, Move::Pick(id))?.into()),
            })
        })
    }

    pub(super) fn undo(&self, game: Option<GameId>) -> Result<Saved<Turn>> {
        self.change(|state| self.play(state, game, Move::Undo))
    }

    pub(super) fn move_out(&self, game: Option<GameId>) -> Result<Saved<Turn>> {
        self.change(|state| self.play(state, game, Move::MoveOut))
    }

    pub(super) fn more_slots(&self, game: Option<GameId>) -> Result<Saved<Turn>> {
        self.change(|state| self.play(state, game, Move::MoreSlots))
    }

    pub(super) fn shuffle(&self, game: Option<GameId>) -> Result<Saved<Turn>> {
        let Snapshot { session, token, .. } = self.snapshot(game)?;
        session.game.check(Tool::Shuffle)?;
        let (position, stop) = (session.game.position(), || token.should_stop());
        let found = dealer::shuffle(position, session.difficulty, rand::random(), &stop);
        self.change(|state| {
            token.check()?;
            self.play(state, game, Move::Shuffle(found.ok_or(TilesError::NoWinnableShuffle)?))
        })
    }

    pub(super) fn share_code(&self, game: Option<GameId>) -> Result<String> {
        let state = self.state();
        let session = state.progress.get().games.active(game)?;
        Ok(code::encode_with_faces(session.game.deal(), session.faces))
    }

    pub(super) fn snapshot(&self, game: Option<GameId>) -> Result<Snapshot<'_>> {
        let state = self.state();
        let session = state.progress.get().games.active(game)?.clone();
        let cache = state.transient.searches.get(&session.id).cloned().unwrap_or_default();
        Ok(Snapshot { session, cache, token: self.work.tile_position.token() })
    }

    /// Puts a game in the place of its mode's last one.
    pub(super) fn start(&self, state: &mut State, session: TileSession) -> Turn {
        self.work.tile_position.cancel();
        state.transient.tile_puzzle_in_play = false;
        let progress = state.progress.get_mut();
        if session.origin.mode() != Mode::Test {
            progress.last_played = GameKind::Tiles;
        }
        let turn = progress.games.start(session).turn(Vec::new());
        state.transient.searches.retain(|&game, _| progress.games.contains(game));
        turn
    }

    /// Such a game is not offered, but is there again if its level is brought back.
    pub(super) fn is_of_deleted_level(&self, session: &TileSession) -> bool {
        matches!(session.origin, Origin::Custom { id, .. } if !self.library().contains(id))
    }

    fn play(&self, state: &mut State, game: Option<GameId>, next: Move) -> Result<Turn> {
        let session = state.progress.tile_game_mut(game)?;
        let before = session.game.status();
        let cache = state.transient.searches.entry(session.id).or_default();
        let events = session.play(next, cache)?;
        cache.position_changed();
        self.work.tile_position.cancel();
        let has_result = session.game.status() != before;
        if state.progress.get().settings.warn_when_lost {
            state.note_help(game)?;
        }
        if has_result {
            state.progress.get_mut().count_result(&mut self.library(), self.today())?;
        }
        Ok(state.progress.get().games.active(game)?.turn(events))
    }

    pub(super) fn deal(&self, source: Source, context: DealContext) -> Result<TileSession> {
        Ok(match source {
            Source::Level(id) => context.level(id)?,
            Source::Daily(date) => {
                let stage = self.state().progress.get().records.daily.stage_to_play(date);
                context.daily(date, stage, self.today())?
            }
            Source::Free(free) => context.free(free)?,
            Source::Code(text) => context.code(&text)?,
            Source::Workshop(WorkshopBoard::Level(id)) => {
                let level = self.library().get(id)?;
                context.design(Origin::custom(&level), &level.design)?
            }
            Source::Workshop(WorkshopBoard::Test) => {
                let design = self.draft().design()?;
                context.design(Origin::Test { fixed: design.is_fixed() }, &design)?
            }
            Source::Workshop(WorkshopBoard::Opened) => self.with_board(|board| {
                let design = board.design();
                let level = board.kept().and_then(|id| self.library().get(id).ok());
                let origin = match level.filter(|level| level.design.plays_like(&design)) {
                    Some(level) => Origin::custom(&level),
                    None => Origin::Opened { name: design.name },
                };
                let shown = board.shown()?;
                let game = Game::new(&shown.deal, ToolCounts::STANDARD);
                Ok(TileSession::new(origin, game, shown.difficulty(), design.faces))
            })?,
        })
    }
}

impl State {
    /// Makes the active game and its deal assisted. Only the first time writes the whole save.
    pub(super) fn note_help(&mut self, game: Option<GameId>) -> Result<()> {
        let session = self.progress.get().games.active(game)?;
        if !session.assisted && session.origin.remembers_help() {
            let games = &mut self.progress.get_mut().games;
            let session = games.active_mut(game)?;
            // A win that has been counted stays as it was.
            session.assisted = !session.is_won() || session.reward.is_none();
            let deal = session.deal_id();
            games.mark_assisted(deal, None);
        }
        Ok(())
    }
}
