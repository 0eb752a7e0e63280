use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sheepfold_gomoku::Opponent;
use ts_rs::TS;

use super::puzzles::{self, PuzzleCard};
use super::session::{GomokuSession, GomokuSetup};
use super::view::GomokuView;
use crate::game::{GameError, GameId};

/// What the save holds of Gomoku.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GomokuProgress {
    /// The latest game. A finished one stays, to be reviewed or taken back.
    session: Option<GomokuSession>,
    games_started: u32,
    /// What was last chosen for a new game.
    pub setup: GomokuSetup,
    pub results: BTreeMap<Opponent, GomokuResults>,
    /// Puzzle ids.
    pub solved: BTreeSet<String>,
}

/// The player's finished games against one opponent.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
pub struct GomokuResults {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// Wins with no help.
    pub unaided: u32,
}

/// What the menus show of Gomoku.
#[derive(Debug, Serialize, TS)]
pub struct GomokuSummary {
    pub game: Option<GomokuView>,
    pub setup: GomokuSetup,
    pub results: BTreeMap<Opponent, GomokuResults>,
    pub puzzles: Vec<PuzzleCard>,
}

impl GomokuProgress {
    pub fn is_untouched(&self) -> bool {
        self.games_started == 0
    }

    pub fn summary(&self) -> GomokuSummary {
        GomokuSummary {
            game: self.session.as_ref().map(GomokuView::of),
            setup: self.setup,
            results: self.results.clone(),
            puzzles: puzzles::cards(&self.solved),
        }
    }

    /// The latest game, provided that it is the one meant.
    pub fn session(&self, meant: Option<GameId>) -> Result<&GomokuSession, GameError> {
        let session = self.session.as_ref().ok_or(GameError::NoGame)?;
        session.id.check(meant).map(|()| session)
    }

    pub fn session_mut(&mut self, meant: Option<GameId>) -> Result<&mut GomokuSession, GameError> {
        self.session(meant)?;
        self.session.as_mut().ok_or(GameError::NoGame)
    }

    /// Gives a game its id and puts it in the place of the last one.
    pub fn start(&mut self, mut session: GomokuSession) -> &GomokuSession {
        session.id = GameId::next(&mut self.games_started);
        self.session.insert(session)
    }

    /// Counts the latest game, if the move just made has ended it.
    pub fn count_result(&mut self) {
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
