use serde::Serialize;
use ts_rs::TS;

use super::ReadError;
use super::text::excerpt;
use crate::levels::FaceSet;
use crate::limits::MAX_BOARDS;
use crate::{BoardFile, Difficulty};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BoardFormat {
    /// JSON with a list of `tiles`.
    Sheepfold,
    Code,
    SheepASheep,
    Kmahjongg,
    Gnome,
    Kyodai,
    Mah,
}

impl BoardFormat {
    /// Whether its boards were made for mahjong solitaire.
    pub fn is_mahjong(self) -> bool {
        matches!(self, Self::Kmahjongg | Self::Gnome | Self::Kyodai | Self::Mah)
    }
}

/// One of the boards in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedBoard {
    /// Plain text, on one line and of at most 80 characters.
    pub name: Option<String>,
    pub format: BoardFormat,
    /// A valid layout. If every tile has a kind, the kinds come in threes.
    pub board: Result<BoardFile, ReadError>,
    /// The map came with `operations` that do not win it, and was read without them.
    pub solution_ignored: bool,
    pub preferences: DealPreferences,
}

/// How an exported level is meant to be dealt and shown. What cannot be read of it is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DealPreferences {
    pub kinds: Option<usize>,
    pub difficulty: Option<Difficulty>,
    pub faces: Option<FaceSet>,
}

impl ParsedBoard {
    pub(super) fn new(
        format: BoardFormat,
        name: Option<&str>,
        board: Result<BoardFile, ReadError>,
    ) -> Self {
        let name = name.map(excerpt).filter(|name| !name.is_empty());
        let board = board.and_then(|board| Ok(board.checked()?));
        Self {
            name,
            format,
            board,
            solution_ignored: false,
            preferences: DealPreferences::default(),
        }
    }

    /// What to call the board that is number `number` in its file.
    pub(super) fn label(&self, number: usize) -> String {
        self.name.clone().unwrap_or_else(|| number.to_string())
    }
}

/// The boards of a file so far.
#[derive(Default)]
pub(super) struct Collection {
    distinct: Vec<ParsedBoard>,
    /// Includes copies, so that the limit bounds the work.
    count: usize,
}

impl Collection {
    /// A board that was pasted twice is one board.
    pub fn add(&mut self, board: ParsedBoard) -> Result<(), ReadError> {
        self.count += 1;
        if self.count > MAX_BOARDS {
            return Err(ReadError::TooManyBoards { limit: MAX_BOARDS });
        }
        if !self.distinct.contains(&board) {
            self.distinct.push(board);
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.distinct.is_empty()
    }
}

impl From<Collection> for Vec<ParsedBoard> {
    fn from(boards: Collection) -> Self {
        boards.distinct
    }
}
