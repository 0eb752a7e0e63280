//! Starting, playing and leaving tile games.

use sheepfold_tiles::{Move, Status, Tool, code, dealer};

use super::origin::Mode;
use super::session::{GameId, Session};
use super::source::Circumstances;
use super::{Source, Turn};
use crate::error::{Error, Result};
use crate::progress::{Pastime, Progress};
use crate::state::{Saved, Sheepfold, today};

pub fn new_game(app: &Sheepfold, source: Source, seed: Option<u64>) -> Result<Saved<Turn>> {
    let given = Circumstances {
        watch: app.dealing.advance(),
        seed: seed.unwrap_or_else(rand::random),
        today: today(),
        daily_log: app.read(|progress| progress.records.daily.clone()),
        workshop: &app.workshop,
    };
    app.foreman.wait_out_rest();
    let session = source.deal(&given)?;
    app.change(|progress| {
        given.watch.check()?;
        Ok(start(app, progress, session, Session::carry_on))
    })
}

pub fn restart(app: &Sheepfold, game: Option<GameId>) -> Result<Saved<Turn>> {
    app.change(|progress| {
        let session = progress.table.active(game)?.restarted();
        Ok(start(app, progress, session, |_, _| {}))
    })
}

/// Puts a game in the place of its mode's last one, which `inherit` may draw on.
pub(super) fn start(
    app: &Sheepfold,
    progress: &mut Progress,
    mut session: Session,
    inherit: fn(&mut Session, &Session),
) -> Turn {
    if let Some(previous) = put_away(progress, session.origin.mode()) {
        inherit(&mut session, &previous);
    }
    app.tile_position.advance();
    if session.origin.mode() != Mode::Test {
        progress.last_played = Pastime::Tiles;
    }
    progress.table.start(session).turn(Vec::new())
}

/// A lost game can be revived, so its loss is recorded only as it leaves the table.
fn put_away(progress: &mut Progress, mode: Mode) -> Option<Session> {
    let session = progress.table.remove(mode)?;
    if session.game.status() == Status::Lost {
        progress.records.add_loss(&session, today());
    }
    Some(session)
}

pub fn current(app: &Sheepfold) -> Option<Saved<Turn>> {
    let turn = app.read(|progress| {
        let session = progress.table.active(None).ok()?;
        (session.game.status() != Status::Won).then(|| session.turn(Vec::new()))
    });
    turn.map(|reply| Saved { reply, unsaved: app.unsaved() })
}

pub fn resume(app: &Sheepfold, mode: Mode) -> Result<Saved<Turn>> {
    app.change(|progress| {
        let turn = progress.table.resume(mode)?.turn(Vec::new());
        progress.last_played = Pastime::Tiles;
        app.tile_position.advance();
        Ok(turn)
    })
}

/// The player goes back to the menus. A lost game or a test ends here; any other waits to be continued.
pub fn leave(app: &Sheepfold, game: Option<GameId>) -> Result<Saved<()>> {
    app.change(|progress| {
        let session = progress.table.active_mut(game)?;
        session.set_clock(false);
        if session.game.status() == Status::Lost || session.origin.mode() == Mode::Test {
            let (mode, mid_run) = (session.origin.mode(), session.carried.score > 0);
            let retry = session.restarted();
            put_away(progress, mode);
            // The levels of a run that were won are progress, and outlast one loss.
            if mid_run {
                progress.table.start(retry);
            }
        }
        app.tile_position.advance();
        Ok(())
    })
}

pub fn make_move(app: &Sheepfold, game: Option<GameId>, next: Move) -> Result<Saved<Turn>> {
    app.change(|progress| apply(app, progress, game, next))
}

fn apply(
    app: &Sheepfold,
    progress: &mut Progress,
    game: Option<GameId>,
    next: Move,
) -> Result<Turn> {
    let session = progress.table.active_mut(game)?;
    let events = session.game.apply(next)?;
    app.tile_position.advance();
    session.set_clock(true);
    session.turning = None;
    session.assisted |= progress.settings.warn_when_lost;
    if session.game.status() == Status::Won {
        let mut reward = progress.records.add_win(session, today());
        app.workshop.add_win(session, &mut reward);
        session.reward = Some(reward);
    }
    Ok(session.turn(events))
}

pub fn shuffle(app: &Sheepfold, game: Option<GameId>) -> Result<Saved<Turn>> {
    let (session, watch) = super::advice::snapshot(app, game)?;
    session.game.check(Tool::Shuffle)?;
    let stop = || watch.is_stale();
    let found = dealer::shuffle(session.game.position(), session.difficulty, rand::random(), &stop);
    app.change(|progress| {
        watch.check()?;
        apply(app, progress, game, Move::Shuffle(found.ok_or(Error::NoWinnableShuffle)?))
    })
}

/// Starts or stops the active game's clock, if there is a game. Stopping it saves the time.
pub fn set_clock(app: &Sheepfold, running: bool) {
    let set =
        |progress: &mut Progress| progress.table.active_mut(None).map(|s| s.set_clock(running));
    let _no_game = if running { app.remember(set) } else { app.change(set).map(drop) };
}

pub fn share_code(app: &Sheepfold, game: Option<GameId>) -> Result<String> {
    app.read(|progress| Ok(code::encode(progress.table.active(game)?.game.deal())))
}
