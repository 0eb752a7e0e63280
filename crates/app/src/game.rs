//! What the tile game and Gomoku have in common.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One of the app's two games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameKind {
    #[default]
    Tiles,
    Gomoku,
}

/// Names one attempt at one game, so that a late command cannot land on the next.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
pub struct GameId(pub u32);

impl GameId {
    /// Counts a new game in `games_started`, and gives its id.
    pub fn next(games_started: &mut u32) -> Self {
        *games_started = games_started.wrapping_add(1).max(1);
        Self(*games_started)
    }

    /// A command that names no game means whichever is in play.
    pub fn check(self, meant: Option<Self>) -> Result<(), GameError> {
        if meant.is_some_and(|id| id != self) { Err(GameError::StaleGame) } else { Ok(()) }
    }
}

/// Why a command of either game was rejected.
#[derive(Debug, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum GameError {
    #[error("no game is in progress")]
    NoGame,
    #[error("the command was meant for another game")]
    StaleGame,
    #[error("there is no level, layout or puzzle called {id}")]
    UnknownLevel { id: String },
    #[error("a game is reviewed only once it is over")]
    NotOver,
    #[error("no winning line is known")]
    NoWinningLine,
}
