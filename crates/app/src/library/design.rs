use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sheepfold_tiles::dealer;
use sheepfold_tiles::levels::FaceSet;
use sheepfold_tiles::{BoardError, BoardFile, Deal, Difficulty, Layout};
use ts_rs::TS;

use super::error::Result;
use super::name::LevelName;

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
pub struct MapSize {
    pub tiles: usize,
    pub layers: usize,
}

impl Design {
    /// Refuses what even a draft may not have: overlapping tiles, or anything past a limit.
    pub fn check(&self) -> Result<()> {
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
            return self.fixed_deal().is_err();
        }
        !self.layout().is_ok_and(|layout| dealer::makes_triples(&layout, self.kinds))
    }

    pub fn size(&self) -> MapSize {
        let layers: BTreeSet<_> = self.board.tiles.iter().map(|tile| tile.z).collect();
        MapSize { tiles: self.board.tiles.len(), layers: layers.len() }
    }

    pub fn layout(&self) -> Result<Layout> {
        Ok(Layout::try_from(self.board.clone())?)
    }

    /// The one deal of a fixed board.
    pub fn fixed_deal(&self) -> Result<Deal> {
        Ok(Deal::try_from(self.board.clone())?)
    }
}
