//! Game records: the ones last opened or pasted, and writing one down.

use serde::{Deserialize, Serialize};
use sheepfold_gomoku::record::{self, Record};
use sheepfold_gomoku::{Outcome, Rule};
use ts_rs::TS;

use super::GomokuError;
use super::review::Subject;
use crate::error::{Error, Result};
use crate::state::Sheepfold;

const GAMES_PER_PAGE: usize = 20;

/// The games of the record last opened.
#[derive(Debug, Default)]
pub struct Shelf(Vec<Record>);

/// A part of the shelf, which can hold more games than a screen should list.
#[derive(Debug, Serialize, TS)]
pub struct ShelfPage {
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
#[ts(rename = "RecordFormat")]
pub enum Format {
    Sgf,
    Psq,
    Moves,
}

impl Shelf {
    pub fn get(&self, index: usize) -> Result<&Record> {
        self.0.get(index).ok_or(Error::NoGame)
    }

    pub fn put_first(&mut self, record: Record) {
        self.0.insert(0, record);
    }

    fn page(&self, page: usize) -> ShelfPage {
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
        ShelfPage { page, pages, total, games: games.collect() }
    }
}

/// Puts a record's games on the shelf. A broken record leaves the shelf as it was.
pub fn open(app: &Sheepfold, bytes: &[u8]) -> Result<ShelfPage> {
    let shelf = Shelf(record::read(bytes).map_err(|cause| GomokuError::BadRecord { cause })?);
    let first = shelf.page(0);
    app.remember(|progress| progress.gomoku.shelf = shelf);
    Ok(first)
}

pub fn page(app: &Sheepfold, page: usize) -> ShelfPage {
    app.read(|progress| progress.gomoku.shelf.page(page))
}

pub fn write(app: &Sheepfold, subject: Subject, format: Format) -> Result<String> {
    let record = app.read(|progress| subject.record(&progress.gomoku))?;
    Ok(match format {
        Format::Sgf => record.to_sgf(),
        Format::Psq => record.to_psq(),
        Format::Moves => pasteable(&record),
    })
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
