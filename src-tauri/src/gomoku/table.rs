use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sheepfold_gomoku::Opponent;
use ts_rs::TS;

use super::GameView;
use super::puzzles::{self, Attempt, PuzzleCard};
use super::review::Study;
use super::session::{GameId, Session, Setup};
use super::shelf::Shelf;
use crate::error::{Error, Result};

/// All that the app holds of Gomoku.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// The latest game. A finished one stays, to be reviewed or taken back.
    session: Option<Session>,
    games_started: u32,
    /// What was last chosen for a new game.
    pub(super) setup: Setup,
    results: BTreeMap<Opponent, Results>,
    /// Puzzle ids.
    pub(super) solved: BTreeSet<String>,
    #[serde(skip)]
    pub(super) attempt: Option<Attempt>,
    #[serde(skip)]
    pub(super) shelf: Shelf,
    #[serde(skip)]
    pub(super) study: Study,
}

/// The player's finished games against one opponent.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
#[ts(rename = "GomokuResults")]
pub struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// Wins with no hint and no undo.
    pub unaided: u32,
}

/// What the menus show of Gomoku.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "GomokuSummary")]
pub struct Summary {
    pub game: Option<GameView>,
    pub setup: Setup,
    pub results: BTreeMap<Opponent, Results>,
    pub puzzles: Vec<PuzzleCard>,
}

impl Table {
    pub fn is_untouched(&self) -> bool {
        self.games_started == 0
    }

    pub fn summary(&self) -> Summary {
        Summary {
            game: self.session.as_ref().map(GameView::of),
            setup: self.setup,
            results: self.results.clone(),
            puzzles: puzzles::cards(&self.solved),
        }
    }

    /// The latest game, provided that it is the one meant.
    pub(super) fn session(&self, meant: Option<GameId>) -> Result<&Session> {
        let session = self.session.as_ref().ok_or(Error::NoGame)?;
        if meant.is_some_and(|id| id != session.id) { Err(Error::StaleGame) } else { Ok(session) }
    }

    pub(super) fn session_mut(&mut self, meant: Option<GameId>) -> Result<&mut Session> {
        self.session(meant)?;
        self.session.as_mut().ok_or(Error::NoGame)
    }

    /// Gives a game its id and puts it in the place of the last one.
    pub(super) fn start(&mut self, session: Session) -> &Session {
        self.games_started = self.games_started.wrapping_add(1).max(1);
        self.session.insert(Session { id: GameId(self.games_started), ..session })
    }

    /// Counts the latest game, if the move just made has ended it.
    pub(super) fn count_result(&mut self) {
        let Some(session) = self.session.as_ref().filter(|session| session.ranked) else { return };
        let (Some(opponent), Some(outcome)) = (session.opponent, session.game.outcome()) else {
            return;
        };
        let results = self.results.entry(opponent).or_default();
        let won = outcome.winner().map(|winner| winner == session.color);
        let total = match won {
            Some(true) => &mut results.won,
            Some(false) => &mut results.lost,
            None => &mut results.drawn,
        };
        *total = total.saturating_add(1);
        if won == Some(true) && !session.aided {
            results.unaided = results.unaided.saturating_add(1);
        }
    }
}
