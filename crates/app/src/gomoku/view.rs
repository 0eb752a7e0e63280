use serde::Serialize;
use sheepfold_gomoku::{Color, Game, Outcome, Point, Size};
use ts_rs::TS;

use super::session::{GomokuSession, GomokuSetup};
use crate::game::GameId;

/// What a board shows.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GomokuPosition {
    pub size: Size,
    /// Black's first.
    pub moves: Vec<Point>,
    pub to_move: Color,
    /// Empty unless black is to move under renju.
    pub forbidden: Vec<Point>,
    pub outcome: Option<Outcome>,
}

impl GomokuPosition {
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
pub struct GomokuView {
    pub game: GameId,
    pub setup: GomokuSetup,
    pub position: GomokuPosition,
    pub computer_to_move: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub ranked: bool,
    pub aided: bool,
}

impl GomokuView {
    pub fn of(session: &GomokuSession) -> Self {
        let (ranked, aided) = session.ranked_and_aided();
        Self {
            game: session.id,
            setup: session.setup(),
            position: GomokuPosition::of(&session.game),
            computer_to_move: session.computer_to_move().is_some(),
            can_undo: session.can_undo(),
            can_redo: session.game.can_redo(),
            ranked,
            aided,
        }
    }
}

#[derive(Debug, Serialize, TS)]
pub struct GomokuHint {
    pub point: Point,
}
