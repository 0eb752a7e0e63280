//! Starting, playing and leaving a game, and the computer's part in it.

use std::time::Duration;

use serde::Serialize;
use sheepfold_gomoku::{Game, MoveError, Point, Size};
use ts_rs::TS;

use super::session::{GameId, Session, Setup};
use super::{GameView, GomokuError};
use crate::epoch::Watch;
use crate::error::{Error, Result};
use crate::progress::{Pastime, Progress};
use crate::state::{Saved, Sheepfold};

/// On a slow device, a search settles for its best move so far after this long.
const PATIENCE: Duration = Duration::from_millis(1500);

#[derive(Debug, Serialize, TS)]
#[ts(rename = "GomokuHint")]
pub struct Hint {
    pub point: Point,
}

pub fn new_game(app: &Sheepfold, setup: Setup, seed: Option<u64>) -> Result<Saved<GameView>> {
    let game = Game::new(setup.rule, Size::STANDARD);
    app.change(|progress| {
        progress.gomoku.setup = setup;
        Ok(start(app, progress, Session::new(game, setup, seed.unwrap_or_else(rand::random))))
    })
}

pub(super) fn start(app: &Sheepfold, progress: &mut Progress, session: Session) -> GameView {
    app.gomoku_position.advance();
    progress.last_played = Pastime::Gomoku;
    GameView::of(progress.gomoku.start(session))
}

pub fn current(app: &Sheepfold) -> Result<GameView> {
    app.read(|progress| progress.gomoku.session(None).map(GameView::of))
}

/// The game is on screen again, so the computer may think.
pub fn resume(app: &Sheepfold) -> Result<Saved<GameView>> {
    app.change(|progress| {
        let session = progress.gomoku.session_mut(None)?;
        session.on_screen = true;
        progress.last_played = Pastime::Gomoku;
        Ok(GameView::of(session))
    })
}

/// Stops all thought about the game or a puzzle, even one that is asked for but not yet begun.
pub fn pause(app: &Sheepfold) {
    app.remember(|progress| {
        if let Ok(session) = progress.gomoku.session_mut(None) {
            session.on_screen = false;
        }
        app.gomoku_position.advance();
    });
}

/// Makes a move of any kind. `make` must alter nothing when it fails.
fn make_move(
    app: &Sheepfold,
    game: Option<GameId>,
    make: impl FnOnce(&mut Session) -> Result<()>,
) -> Result<Saved<GameView>> {
    app.change(|progress| {
        make(progress.gomoku.session_mut(game)?)?;
        app.gomoku_position.advance();
        progress.gomoku.count_result();
        progress.gomoku.session(game).map(GameView::of)
    })
}

pub fn place(app: &Sheepfold, game: Option<GameId>, point: Point) -> Result<Saved<GameView>> {
    make_move(app, game, |session| session.place(point))
}

pub fn undo(app: &Sheepfold, game: Option<GameId>) -> Result<Saved<GameView>> {
    make_move(app, game, Session::undo)
}

pub fn redo(app: &Sheepfold, game: Option<GameId>) -> Result<Saved<GameView>> {
    make_move(app, game, Session::redo)
}

pub fn resign(app: &Sheepfold, game: Option<GameId>) -> Result<Saved<GameView>> {
    make_move(app, game, Session::resign)
}

/// Lets the computer make its move.
pub fn think(app: &Sheepfold, game: Option<GameId>) -> Result<Saved<GameView>> {
    let (copy, watch) = snapshot(app, game)?;
    let opponent = copy.thinker().ok_or(GomokuError::OutOfTurn)?;
    let choice = opponent.choose(&copy.game, copy.seed, &watch.stale_or_after(PATIENCE));
    make_move(app, game, |session| {
        watch.check()?;
        Ok(session.game.play(choice.ok_or(MoveError::GameOver)?)?)
    })
}

pub fn hint(app: &Sheepfold, game: Option<GameId>) -> Result<Saved<Hint>> {
    let (copy, watch) = snapshot(app, game)?;
    copy.check_players_turn()?;
    let advice = sheepfold_gomoku::hint(&copy.game, &watch.stale_or_after(PATIENCE));
    app.change(|progress| {
        watch.check()?;
        let point = advice.ok_or(MoveError::GameOver)?;
        progress.gomoku.session_mut(game)?.aided = true;
        Ok(Hint { point })
    })
}

/// A copy of the game to think about, and a watch that goes stale when the game moves on.
fn snapshot(app: &Sheepfold, game: Option<GameId>) -> Result<(Session, Watch<'_>)> {
    app.read(|progress| {
        let session = progress.gomoku.session(game)?;
        let snapshot = || (session.clone(), app.gomoku_position.watch());
        session.on_screen.then(snapshot).ok_or(Error::Cancelled)
    })
}
