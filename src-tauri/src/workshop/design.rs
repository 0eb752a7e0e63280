use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sheepfold_tiles::dealer::{self, Dealt, Order};
use sheepfold_tiles::levels::FaceSet;
use sheepfold_tiles::{BoardError, BoardFile, Deal, Difficulty, Layout};
use ts_rs::TS;

use super::WorkshopError;
use crate::epoch::Watch;
use crate::error::{Error, Result};
use crate::tiles::assess;

/// One line of any text, which may be empty. It is shown and never obeyed: no path is made of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "String")]
pub struct LevelName(String);

impl LevelName {
    pub const MOST_CHARACTERS: usize = 40;

    pub fn new(text: &str) -> Result<Self> {
        if text.trim().chars().count() > Self::MOST_CHARACTERS {
            return Err(WorkshopError::NameTooLong { limit: Self::MOST_CHARACTERS }.into());
        }
        Ok(Self::cut(text))
    }

    /// As much of the text as fits, for a name that the player did not type.
    pub fn cut(text: &str) -> Self {
        let printable = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
        Self(printable.take(Self::MOST_CHARACTERS).collect::<String>().trim().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for LevelName {
    fn from(text: String) -> Self {
        Self::cut(&text)
    }
}

/// A board, and how it is dealt and shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Design {
    pub name: LevelName,
    /// Blank, partly blank or fully faced. A draft's may be empty, or not in threes.
    pub board: BoardFile,
    /// `None` leaves it to the dealer.
    pub kinds: Option<usize>,
    /// What blank places are dealt at.
    pub difficulty: Difficulty,
    pub faces: FaceSet,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(rename = "MapSize")]
pub struct Size {
    pub tiles: usize,
    pub layers: usize,
}

impl Design {
    /// Refuses what even a draft may not have: overlapping tiles, or anything past a limit.
    pub fn check(&self) -> std::result::Result<(), WorkshopError> {
        match Layout::try_from(self.board.clone()) {
            Ok(_) | Err(BoardError::NoTiles) => Ok(()),
            Err(cause) => Err(cause.into()),
        }
    }

    /// Whether every face is given, so that there is only one deal.
    pub fn is_fixed(&self) -> bool {
        self.board.tiles.iter().all(|tile| tile.kind.is_some())
    }

    /// Whether the two are played alike, so that their scores can be compared.
    pub fn plays_like(&self, other: &Self) -> bool {
        let (mine, theirs) = (&self.board, &other.board);
        let dealt_alike = (&mine.pool, self.kinds, self.difficulty)
            == (&theirs.pool, other.kinds, other.difficulty);
        (mine.tray, &mine.tiles) == (theirs.tray, &theirs.tiles) && (self.is_fixed() || dealt_alike)
    }

    pub fn is_draft(&self) -> bool {
        if self.is_fixed() {
            return self.as_it_is().is_err();
        }
        !self.layout().is_ok_and(|layout| dealer::makes_triples(&layout, self.kinds))
    }

    pub fn size(&self) -> Size {
        let layers: BTreeSet<_> = self.board.tiles.iter().map(|tile| tile.z).collect();
        Size { tiles: self.board.tiles.len(), layers: layers.len() }
    }

    pub fn layout(&self) -> Result<Layout> {
        Ok(Layout::try_from(self.board.clone()).map_err(WorkshopError::from)?)
    }

    /// The one deal of a fixed board.
    pub fn as_it_is(&self) -> Result<Deal> {
        Ok(Deal::try_from(self.board.clone()).map_err(WorkshopError::from)?)
    }

    pub fn deal(&self, seed: u64, watch: Watch) -> Result<Dealt> {
        if self.is_fixed() {
            return Ok(assess(self.as_it_is()?, watch));
        }
        let order = Order { difficulty: self.difficulty, kinds: self.kinds, seed };
        dealer::deal_until(&self.layout()?, &order, &|| watch.is_stale())?.ok_or(Error::Cancelled)
    }
}
