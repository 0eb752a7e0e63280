use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::checks::{check_faces, check_tray, tally};
use super::limits::MAX_KINDS;
use super::{BoardError, BoardFile, FileTile, Kind, Layout, Shape, TileId};
use crate::{Position, Status};

/// A board with every face given, and perhaps a solution, which is then known to win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BoardFile", into = "BoardFile")]
pub struct Deal {
    shape: Arc<Shape>,
    tray: usize,
    numbers: Vec<i64>,
    solution: Option<Vec<TileId>>,
}

impl Deal {
    /// `numbers` has a kind for each place; any whole numbers will do.
    pub fn new(shape: Arc<Shape>, tray: usize, numbers: Vec<i64>) -> Result<Self, BoardError> {
        check_tray(tray)?;
        if numbers.len() != shape.tile_count() {
            return Err(BoardError::FaceCount { faces: numbers.len(), places: shape.tile_count() });
        }
        check_faces(&numbers)?;
        Ok(Self { shape, tray, numbers, solution: None })
    }

    /// Attaches picks that win without tools, after replaying them through the rules.
    pub fn with_solution(self, picks: Vec<TileId>) -> Result<Self, BoardError> {
        let mut position = Position::new(&self);
        let played = picks.iter().take_while(|&&id| position.pick(id).is_ok()).count();
        if played < picks.len() || position.status() != Status::Won {
            return Err(BoardError::BadSolution { pick: played + 1 });
        }
        Ok(Self { solution: Some(picks), ..self })
    }

    pub fn shape(&self) -> &Arc<Shape> {
        &self.shape
    }

    pub fn tray(&self) -> usize {
        self.tray
    }

    pub fn solution(&self) -> Option<&[TileId]> {
        self.solution.as_deref()
    }

    /// Each tile's kind number, as given.
    pub fn numbers(&self) -> &[i64] {
        &self.numbers
    }

    /// Each tile's face: its number where all numbers name faces, else the number's rank.
    pub fn kinds(&self) -> Vec<Kind> {
        let distinct: Vec<i64> = tally(&self.numbers).into_keys().collect();
        let all_are_faces = distinct.iter().all(|n| (0..MAX_KINDS as i64).contains(n));
        let face = |number: &i64| match all_are_faces {
            true => Kind(*number as u8),
            false => Kind(distinct.partition_point(|other| other < number) as u8),
        };
        self.numbers.iter().map(face).collect()
    }

    /// The same places and tray with the faces removed.
    pub fn blank_layout(&self) -> Layout {
        Layout::of_shape(Arc::clone(&self.shape), self.tray)
    }

    /// The same deal with its tiles numbered by place alone: bottom layer first, row by row.
    pub fn in_place_order(&self) -> Self {
        let key = |id: &TileId| {
            let place = self.shape.place(*id);
            (place.z, place.y, place.x)
        };
        let mut order: Vec<TileId> = self.shape.ids().collect();
        if order.is_sorted_by_key(key) {
            return self.clone();
        }
        order.sort_by_key(key);
        let mut renumbered = order.clone();
        for (new, old) in self.shape.ids().zip(&order) {
            renumbered[old.index()] = new;
        }
        let renumber = |picks: &[TileId]| picks.iter().map(|id| renumbered[id.index()]).collect();
        Self {
            shape: Arc::new(self.shape.reordered(&order)),
            tray: self.tray,
            numbers: order.iter().map(|id| self.numbers[id.index()]).collect(),
            solution: self.solution().map(renumber),
        }
    }
}

impl TryFrom<BoardFile> for Deal {
    type Error = BoardError;

    fn try_from(file: BoardFile) -> Result<Self, BoardError> {
        let shape = Shape::new(file.tiles.iter().map(|tile| tile.place()).collect())?;
        let number =
            |(tile, read): (usize, &FileTile)| read.kind.ok_or(BoardError::Undealt { tile });
        let numbers = file.tiles.iter().enumerate().map(number).collect::<Result<_, _>>()?;
        let deal = Self::new(Arc::new(shape), file.tray, numbers)?;
        match file.solution {
            Some(picks) => deal.with_solution(picks),
            None => Ok(deal),
        }
    }
}

impl From<Deal> for BoardFile {
    fn from(deal: Deal) -> Self {
        let tiles = FileTile::list(&deal.shape, deal.numbers.into_iter().map(Some));
        Self { tray: deal.tray, tiles, pool: BTreeMap::new(), solution: deal.solution }
    }
}
