use serde::Serialize;
use sheepfold_gomoku::{Color, Game, Outcome, Point, Size};
use ts_rs::TS;

use super::session::{GameId, Session, Setup};

/// What a board shows.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GomokuPosition")]
pub struct Position {
    pub size: Size,
    /// Black's first.
    pub moves: Vec<Point>,
    pub to_move: Color,
    /// Empty unless black is to move under renju.
    pub forbidden: Vec<Point>,
    pub outcome: Option<Outcome>,
}

impl Position {
    pub fn of(game: &Game) -> Self {
        let restricted = game.outcome().is_none() && game.rule().restricts(game.to_move());
        Self {
            size: game.size(),
            moves: game.moves().to_vec(),
            to_move: game.to_move(),
            forbidden: if restricted { game.board().forbidden_points() } else { Vec::new() },
            outcome: game.outcome().cloned(),
        }
    }
}

/// The game in progress.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GomokuView")]
pub struct GameView {
    pub game: GameId,
    pub setup: Setup,
    pub position: Position,
    pub computer_to_move: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub ranked: bool,
    pub aided: bool,
}

impl GameView {
    pub(super) fn of(session: &Session) -> Self {
        Self {
            game: session.id,
            setup: session.setup(),
            position: Position::of(&session.game),
            computer_to_move: session.thinker().is_some(),
            can_undo: session.can_undo(),
            can_redo: session.game.can_redo(),
            ranked: session.ranked,
            aided: session.aided,
        }
    }
}
