//! Playing Gomoku.

use std::time::Duration;

use jiff::Timestamp;
use sheepfold_gomoku::swap2::Choice;
use sheepfold_gomoku::{MoveError, Point};

use super::app::{App, State};
use super::error::{CommandError, Result};
use super::saving::Saved;
use crate::game::{GameId, GameKind};
use crate::gomoku::{GameHint, GomokuSession, GomokuSetup, GomokuView};
use crate::jobs::CancelToken;

/// On a slow device, a search settles for its best move so far after this long.
const SEARCH_TIMEOUT: Duration = Duration::from_millis(1500);
/// A turn in a Swap2 opening may take two searches: to judge an offer, and to make one.
const SWAP2_TIMEOUT: Duration = Duration::from_millis(3000);

type Turn = Result<Saved<GomokuView>>;

impl App {
    pub(super) fn gomoku_new_game(&self, setup: GomokuSetup, seed: Option<u64>) -> Turn {
        let seed = seed.map_or_else(rand::random, |seed| seed as u32);
        let session = GomokuSession::start(setup, seed)?;
        self.change(|state| {
            state.progress.get_mut().gomoku.setup = setup;
            Ok(self.start_gomoku(state, session))
        })
    }

    pub(super) fn gomoku_current(&self) -> Result<GomokuView> {
        let state = &mut *self.state();
        self.tick_gomoku_clock(state);
        Ok(GomokuView::of(state.progress.get().gomoku.session(None)?))
    }

    pub(super) fn gomoku_resume(&self) -> Turn {
        self.change(|state| {
            state.progress.get().gomoku.session(None)?;
            state.progress.get_mut().last_played = GameKind::Gomoku;
            state.transient.gomoku_on_screen = true;
            self.tick_gomoku_clock(state);
            Ok(GomokuView::of(state.progress.get().gomoku.session(None)?))
        })
    }

    pub(super) fn gomoku_pause(&self) -> Result<()> {
        let state = &mut *self.state();
        state.transient.gomoku_on_screen = false;
        self.work.gomoku_position.cancel();
        self.tick_gomoku_clock(state);
        self.flush(state);
        Ok(())
    }

    pub(super) fn gomoku_place(&self, game: Option<GameId>, point: Point) -> Turn {
        self.gomoku_move(game, |session| Ok(session.place(point)?))
    }

    pub(super) fn gomoku_choose(&self, game: Option<GameId>, choice: Choice) -> Turn {
        self.gomoku_move(game, |session| Ok(session.choose(choice)?))
    }

    pub(super) fn gomoku_undo(&self, game: Option<GameId>) -> Turn {
        self.gomoku_move(game, |session| Ok(session.undo()?))
    }

    pub(super) fn gomoku_redo(&self, game: Option<GameId>) -> Turn {
        self.gomoku_move(game, |session| Ok(session.redo()?))
    }

    pub(super) fn gomoku_resign(&self, game: Option<GameId>) -> Turn {
        self.gomoku_move(game, |session| Ok(session.resign()?))
    }

    pub(super) fn gomoku_think(&self, game: Option<GameId>) -> Turn {
        let (copy, token) = self.gomoku_snapshot(game)?;
        let turn = copy.think(&self.stop_signal(&copy, token))?;
        self.gomoku_move(game, |session| {
            token.check()?;
            Ok(session.play(turn)?)
        })
    }

    pub(super) fn gomoku_hint(&self, game: Option<GameId>) -> Result<Saved<GameHint>> {
        let (copy, token) = self.gomoku_snapshot(game)?;
        copy.check_players_turn()?;
        let advice = GameHint::of(&copy, &self.stop_signal(&copy, token));
        self.change(|state| {
            token.check()?;
            let advice = advice.ok_or(MoveError::GameOver)?;
            state.progress.gomoku_game_mut(game)?.aided = true;
            Ok(advice)
        })
    }

    /// Puts a game in the place of the last one.
    pub(super) fn start_gomoku(&self, state: &mut State, session: GomokuSession) -> GomokuView {
        self.work.gomoku_position.cancel();
        state.transient.gomoku_on_screen = true;
        state.transient.gomoku_ticked = Some(self.platform.now());
        let progress = state.progress.get_mut();
        progress.last_played = GameKind::Gomoku;
        GomokuView::of(progress.gomoku.start(session))
    }

    /// Makes a move of any kind. `make` must alter nothing when it fails.
    fn gomoku_move(
        &self,
        game: Option<GameId>,
        make: impl FnOnce(&mut GomokuSession) -> Result<()>,
    ) -> Turn {
        self.tick_gomoku_clock(&mut self.state());
        self.change(|state| {
            let session = state.progress.gomoku_game_mut(game)?;
            make(session)?;
            let view = GomokuView::of(session);
            self.gomoku_changed(state);
            Ok(view)
        })
    }

    /// Stops all thought about the last position, and keeps and counts the game if it has ended.
    fn gomoku_changed(&self, state: &mut State) {
        self.work.gomoku_position.cancel();
        if let Ok(session) = state.progress.get().gomoku.session(None)
            && session.game.outcome().is_some()
        {
            state.my_games.keep_finished(session, Timestamp::now());
            let ended = session.clone();
            let progress = state.progress.get_mut();
            progress.puzzles.note_gomoku_game(&ended);
            progress.gomoku.count_result();
            progress.award();
        }
    }

    /// Takes the time since the last tick off the running clock, which may end the game. Time goes
    /// on from here only while the game is on screen.
    pub(super) fn tick_gomoku_clock(&self, state: &mut State) {
        let now = self.platform.now();
        let is_watched = state.transient.gomoku_on_screen && !self.jobs.is_suspended();
        let last = std::mem::replace(&mut state.transient.gomoku_ticked, is_watched.then_some(now));
        if let Some(last) = last
            && state.progress.get().gomoku.session(None).is_ok_and(GomokuSession::is_clock_running)
            && let Ok(session) = state.progress.gomoku_game_mut(None)
        {
            session.spend(now.duration_since(last));
            if session.game.outcome().is_some() {
                self.gomoku_changed(state);
                self.flush(state);
            }
        }
    }

    /// A copy of the game to think about, and a token that is cancelled when the game moves on.
    fn gomoku_snapshot(&self, game: Option<GameId>) -> Result<(GomokuSession, CancelToken<'_>)> {
        let state = self.state();
        let session = state.progress.get().gomoku.session(game)?;
        let snapshot = || (session.clone(), self.work.gomoku_position.token());
        state.transient.gomoku_on_screen.then(snapshot).ok_or(CommandError::Cancelled)
    }

    fn stop_signal(&self, session: &GomokuSession, token: CancelToken) -> impl Fn() -> bool {
        let timeout = if session.swap2_step().is_some() { SWAP2_TIMEOUT } else { SEARCH_TIMEOUT };
        token.with_timeout(timeout, || self.platform.now())
    }
}
