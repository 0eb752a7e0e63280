//! Looking back over a finished game: where it was lost, and how it could have been won.

use serde::Serialize;
use sheepfold_tiles::review::LastWinnable;
use sheepfold_tiles::{Event, Game, Move, Refusal, Status, TileId, Tool, View};
use ts_rs::TS;

use super::origin::Origin;
use super::session::TileSession;
use crate::game::GameError;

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

impl Review {
    pub fn of(game: &Game, turning: Option<&LastWinnable>) -> Self {
        let turning = turning.map(|LastWinnable { moves, line, proved }| TurningPoint {
            moves: *moves,
            line_length: line.len(),
            proved: *proved,
        });
        Self { moves: game.moves().iter().map(Move::tool).collect(), turning }
    }
}

impl Frame {
    /// `game` after the first `step` of `moves`.
    pub fn after(mut game: Game, moves: &[Move], step: usize) -> Result<Self, Refusal> {
        let mut events = Vec::new();
        for made in moves.iter().take(step) {
            events = game.apply(made.clone())?;
        }
        let next = match moves.get(step) {
            Some(Move::Pick(id)) => Some(*id),
            _ => None,
        };
        Ok(Self { view: game.view(), events, next })
    }
}

impl TileSession {
    pub fn finished_game(&self) -> Result<&Game, GameError> {
        if self.game.status() == Status::Playing { Err(GameError::NotOver) } else { Ok(&self.game) }
    }

    /// A practice game from the position after `moves` moves of this finished one.
    pub fn practice_after(&self, moves: usize) -> Result<Self, GameError> {
        let moves = moves.min(self.finished_game()?.moves().len().saturating_sub(1));
        let origin = match self.origin.clone() {
            test @ Origin::Test { .. } => test,
            Origin::Practice { of, .. } => Origin::Practice { of, moves },
            other => Origin::Practice { of: Box::new(other), moves },
        };
        Ok(Self::new(origin, self.game.practice_after(moves), self.difficulty, self.faces))
    }
}
