use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::checks::{check_faces, check_tray, tally};
use super::limits::MAX_KINDS;
use super::{
    BoardError, BoardFile, FileTile, Hold, Kind, Layout, SMALL_TRAY, STANDARD_TRAY, Shape, TileId,
    TwistKind, Twists,
};
use crate::sort::CompactSort;
use crate::{Position, Status};

/// A board with every face given, and perhaps a solution, which is then known to win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BoardFile", into = "BoardFile")]
pub struct Deal {
    shape: Arc<Shape>,
    tray: usize,
    numbers: Vec<i64>,
    twists: Twists,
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
        Ok(Self { shape, tray, numbers, twists: Twists::default(), solution: None })
    }

    /// The deal with these twists in place of its own, and with no solution.
    pub fn with_twists(self, twists: Twists) -> Result<Self, BoardError> {
        twists.check_tiles(self.numbers.len())?;
        twists.check_keys(&Vec::from_iter(self.numbers.iter().copied().map(Some)))?;
        Ok(Self { twists, solution: None, ..self })
    }

    /// The deal with one of its twists taken away. Its solution still wins.
    pub fn without(&self, twist: TwistKind) -> Self {
        let is_widened = twist == TwistKind::SmallTray && self.tray == SMALL_TRAY;
        let tray = if is_widened { STANDARD_TRAY } else { self.tray };
        Self { tray, twists: self.twists.without(twist), ..self.clone() }
    }

    /// The same game under other kind numbers. `rename` must keep different kinds apart.
    pub(crate) fn with_kinds_renamed(&self, rename: impl Fn(i64) -> i64) -> Self {
        Self {
            numbers: self.numbers.iter().map(|&number| rename(number)).collect(),
            twists: self.twists.with_keys_renamed(rename),
            ..self.clone()
        }
    }

    /// Attaches picks that win without tools, after replaying them through the rules. They list
    /// both tiles of a rope.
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

    pub fn twists(&self) -> &Twists {
        &self.twists
    }

    /// The twists that it has, on its tiles or in its tray.
    pub fn twist_kinds(&self) -> Vec<TwistKind> {
        let on_tiles = self.twists.iter().map(|(_, twist)| twist.kind());
        let in_tray = (self.tray == SMALL_TRAY).then_some(TwistKind::SmallTray);
        Vec::from_iter(BTreeSet::from_iter(on_tiles.chain(in_tray)))
    }

    /// For each tile, its hold at the start, given the tiles' `faces`.
    pub(crate) fn holds(&self, faces: &[Kind]) -> Vec<Option<Hold>> {
        let first_with = |key: i64| self.numbers.iter().position(|&number| number == key);
        Hold::list(&self.shape, &self.twists, |key| faces[first_with(key).unwrap_or(0)])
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

    /// The same places and tray, with no faces and no twists.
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
        order.compact_sort_by_key(key);
        let mut renumbered = order.clone();
        for (new, old) in self.shape.ids().zip(&order) {
            renumbered[old.index()] = new;
        }
        let renumber = |picks: &[TileId]| picks.iter().map(|id| renumbered[id.index()]).collect();
        Self {
            shape: Arc::new(self.shape.reordered(&order)),
            tray: self.tray,
            numbers: order.iter().map(|id| self.numbers[id.index()]).collect(),
            twists: self.twists.reordered(&order),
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
        let deal = Self::new(Arc::new(shape), file.tray, numbers)?.with_twists(file.twists()?)?;
        match file.solution {
            Some(picks) => deal.with_solution(picks),
            None => Ok(deal),
        }
    }
}

impl From<Deal> for BoardFile {
    fn from(deal: Deal) -> Self {
        let tiles = FileTile::list(&deal.shape, &deal.twists, deal.numbers.into_iter().map(Some));
        Self { tray: deal.tray, tiles, pool: BTreeMap::new(), solution: deal.solution }
    }
}
