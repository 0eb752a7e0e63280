//! Every finished game, each in a file of its own.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sheepfold_gomoku::record::Record;
use sheepfold_gomoku::{Color, Game, Opponent};
use ts_rs::TS;

use super::opened_records::RecordPage;
use super::session::GomokuSession;
use crate::storage::{Collection, FileId, FileProblem, Folder, Stored, Unsaved};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedGame {
    pub id: FileId,
    pub finished: Timestamp,
    pub game: Game,
    /// `None` for two people on one device.
    pub opponent: Option<Opponent>,
    /// The player's stones against the computer.
    pub color: Color,
    pub ranked: bool,
    pub aided: bool,
}

impl Stored for FinishedGame {
    const VERSION: u64 = 1;
}

/// What the UI's language calls the players.
#[derive(Debug, Deserialize, TS)]
pub struct PlayerNames {
    pub you: String,
    pub opponents: BTreeMap<Opponent, String>,
}

#[derive(Debug, Serialize, TS)]
pub struct FinishedPage {
    #[serde(flatten)]
    pub page: RecordPage,
    /// The games that could not be read.
    pub missing: usize,
}

pub struct FinishedGames(Collection<FinishedGame>);

impl FinishedGames {
    pub fn new(data: &Folder) -> Self {
        Self(Collection::new(data.child("gomoku-games")))
    }

    /// Keeps a game if it is over. One that ends in the same way twice, through Undo and Redo, is
    /// kept once.
    pub fn keep(&mut self, session: &GomokuSession, now: Timestamp) {
        let Some(id) = session.ending_id() else { return };
        if self.0.get(id).is_none() {
            let GomokuSession { game, opponent, color, ranked, aided, .. } = session.clone();
            self.0
                .set(id, FinishedGame { id, finished: now, game, opponent, color, ranked, aided });
        }
    }

    pub fn all(&mut self) -> Vec<FinishedGame> {
        self.0.all().into_iter().map(|(id, game)| FinishedGame { id, ..game }).collect()
    }

    /// Newest first.
    pub fn records(&mut self, names: &PlayerNames) -> Vec<Record> {
        let mut games = self.all();
        games.sort_by_key(|game| Reverse(game.finished));
        let record = |FinishedGame { game, opponent, color, .. }| {
            let name = |side| match opponent {
                Some(_) if side == color => Some(names.you.clone()),
                Some(opponent) => names.opponents.get(&opponent).cloned(),
                None => None,
            };
            Record { black: name(Color::Black), white: name(Color::White), ..game.into() }
        };
        games.into_iter().map(record).collect()
    }

    /// How many have been found damaged, unreadable or from a newer version.
    pub fn missing(&self) -> usize {
        self.0.problems().filter(|problem| !matches!(problem, FileProblem::LoadedBackup)).count()
    }

    /// Takes effect at once, and is written by [`Self::flush`].
    pub fn replace_all(&mut self, games: Vec<FinishedGame>) {
        self.0.replace_all(games.into_iter().map(|game| (game.id, game)));
    }

    pub fn flush(&mut self) -> Result<(), Unsaved> {
        self.0.flush()
    }
}
