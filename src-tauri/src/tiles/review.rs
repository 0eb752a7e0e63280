//! Looking back over a finished game: where it was lost, and how it could have been won.

use serde::Serialize;
use sheepfold_tiles::review::{self, LastWinnable};
use sheepfold_tiles::{Event, Game, Move, Status, TileId, Tool, View};
use ts_rs::TS;

use super::origin::Origin;
use super::session::{GameId, Session};
use super::{Turn, advice, play};
use crate::error::{Error, Result};
use crate::state::{Saved, Sheepfold};

#[derive(Debug, Serialize, TS)]
pub struct Review {
    /// Each move of the game: the tool used, or `None` for a pick.
    pub moves: Vec<Option<Tool>>,
    pub turning: Option<TurningPoint>,
}

/// The last position of a lost game that is known to be winnable.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TurningPoint {
    /// How many moves had been made.
    pub moves: usize,
    pub line_length: usize,
    /// Every later position is proved lost, and not merely undecided.
    pub proved: bool,
}

/// One step of a timeline.
#[derive(Debug, Serialize, TS)]
pub struct Frame {
    pub view: View,
    /// What the move that led here did.
    pub events: Vec<Event>,
    /// The tile picked next.
    pub next: Option<TileId>,
}

pub fn open(app: &Sheepfold, game: Option<GameId>) -> Result<Review> {
    let (copy, watch) = advice::snapshot(app, game)?;
    let turning = match finished(&copy)?.status() {
        Status::Lost => review::last_winnable(&copy.game, &|| watch.is_stale()),
        _ => None,
    };
    let point = turning.as_ref().map(|LastWinnable { moves, line, proved }| TurningPoint {
        moves: *moves,
        line_length: line.len(),
        proved: *proved,
    });
    app.remember(|progress| {
        watch.check()?;
        progress.table.active_mut(game)?.turning = turning;
        Ok(Review { moves: copy.game.moves().iter().map(Move::tool).collect(), turning: point })
    })
}

/// The game as played, after `step` moves.
pub fn played_frame(app: &Sheepfold, game: Option<GameId>, step: usize) -> Result<Frame> {
    app.read(|progress| {
        let played = finished(progress.table.active(game)?)?;
        frame(played.restarted(), played.moves(), step)
    })
}

/// The winning line, `step` picks after the turning point. Seeing it marks the deal as assisted.
pub fn winning_frame(app: &Sheepfold, game: Option<GameId>, step: usize) -> Result<Frame> {
    let (copy, _) = advice::snapshot(app, game)?;
    let LastWinnable { moves, line, .. } = copy.turning.ok_or(Error::NoWinningLine)?;
    if !copy.assisted {
        app.change(|progress| progress.table.active_mut(Some(copy.id)).map(|s| s.assisted = true))?;
    }
    frame(copy.game.after(moves), &line.into_iter().map(Move::Pick).collect::<Vec<_>>(), step)
}

/// Starts a practice game from the position after `moves` moves. The reviewed game stays as it is,
/// but counts as assisted, because practice has unlimited hints.
pub fn take_over(app: &Sheepfold, game: Option<GameId>, moves: usize) -> Result<Saved<Turn>> {
    app.change(|progress| {
        let reviewed = progress.table.active_mut(game)?;
        let moves = moves.min(finished(reviewed)?.moves().len().saturating_sub(1));
        reviewed.assisted = true;
        let origin = match reviewed.origin.clone() {
            test @ Origin::Test { .. } => test,
            Origin::Practice { of, .. } => Origin::Practice { of, moves },
            other => Origin::Practice { of: Box::new(other), moves },
        };
        let game = reviewed.game.practice_after(moves);
        let mut practice = Session::new(origin, game, reviewed.difficulty, reviewed.faces);
        practice.known_line = reviewed.turning.as_ref().map(|turning| turning.line.clone());
        Ok(play::start(app, progress, practice, |_, _| {}))
    })
}

fn finished(session: &Session) -> Result<&Game> {
    if session.game.status() == Status::Playing { Err(Error::NotOver) } else { Ok(&session.game) }
}

pub fn frame(mut game: Game, moves: &[Move], step: usize) -> Result<Frame> {
    let mut events = Vec::new();
    for made in moves.iter().take(step) {
        events = game.apply(made.clone())?;
    }
    let next = match moves.get(step) {
        Some(Move::Pick(id)) => Some(*id),
        _ => None,
    };
    Ok(Frame { view: game.view(), events, next })
}
