//! Game records: the ones last opened or pasted, and writing one down.

use serde::{Deserialize, Serialize};
use sheepfold_gomoku::record::{self, Record};
use sheepfold_gomoku::{Outcome, Rule};
use ts_rs::TS;

use crate::game::GameError;

const GAMES_PER_PAGE: usize = 20;

/// The games of the record last opened.
#[derive(Debug, Default)]
pub struct OpenedRecords(pub Vec<Record>);

/// A page of them, since a file can hold more games than a screen should list.
#[derive(Debug, Serialize, TS)]
pub struct RecordPage {
    /// From 0.
    pub page: usize,
    pub pages: usize,
    pub total: usize,
    pub games: Vec<RecordCard>,
}

#[derive(Debug, Serialize, TS)]
pub struct RecordCard {
    pub index: usize,
    pub black: Option<String>,
    pub white: Option<String>,
    pub rule: Rule,
    pub moves: usize,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RecordFormat {
    Sgf,
    Psq,
    Moves,
}

impl OpenedRecords {
    pub fn get(&self, index: usize) -> Result<&Record, GameError> {
        self.0.get(index).ok_or(GameError::NoGame)
    }

    pub fn put_first(&mut self, record: Record) {
        self.0.insert(0, record);
    }

    pub fn page(&self, page: usize) -> RecordPage {
        let (total, pages) = (self.0.len(), self.0.len().div_ceil(GAMES_PER_PAGE));
        let page = page.min(pages.saturating_sub(1));
        let listed = self.0.iter().enumerate().skip(page * GAMES_PER_PAGE).take(GAMES_PER_PAGE);
        let games = listed.map(|(index, Record { game, black, white, .. })| RecordCard {
            index,
            black: black.clone(),
            white: white.clone(),
            rule: game.rule(),
            moves: game.moves().len(),
            outcome: game.outcome().cloned(),
        });
        RecordPage { page, pages, total, games: games.collect() }
    }
}

impl RecordFormat {
    pub fn write(self, record: &Record) -> String {
        match self {
            Self::Sgf => record.to_sgf(),
            Self::Psq => record.to_psq(),
            Self::Moves => pasteable(record),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::Moves => "txt",
        }
    }
}

/// A move string, unless that would paste back as another game: it names neither rule nor size.
fn pasteable(record: &Record) -> String {
    let (game, moves) = (&record.game, record.to_move_string());
    let is_same =
        |read: &Record| read.game.size() == game.size() && read.game.moves() == game.moves();
    match record::read(moves.as_bytes()) {
        Ok(read) if read.iter().all(is_same) => moves,
        _ => record.to_sgf(),
    }
}
