//! The board that is open in the workshop: as it came, and as it has been dealt since.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sheepfold_tiles::levels::FaceSet;
use sheepfold_tiles::read::BoardFormat;
use sheepfold_tiles::{BoardFile, Deal, Difficulty, Kind, Layout, Position};
use ts_rs::TS;

use super::analysed_deal::{AnalysedDeal, Finding, Solution};
use super::error::{Result, WorkshopError};
use super::maps::Map;
use crate::library::{Design, LevelId, LevelName, MapSize, MyLevel};
use crate::tiles::Picture;

/// Which board to open.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BoardChoice {
    /// Of the file last read, from 0.
    Map(usize),
    Level(LevelId),
}

pub struct OpenedBoard {
    /// As it came, but for the dropped tiles.
    design: Design,
    layout: Layout,
    source: BoardSource,
    /// The faces that it came with, if it came with all of them.
    given: Option<AnalysedDeal>,
    /// The dealer's latest, which is shown in their place.
    dealt: Option<AnalysedDeal>,
    /// The one of My levels that has the board as it came, and the one that has its re-deal.
    kept: Option<LevelId>,
    redeal_kept: Option<(LevelId, LevelName)>,
    /// The board deepened, or while that is shown, the original.
    other_form: Option<Box<Self>>,
}

/// Where a board came from, and what opening it changed.
#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardSource {
    /// `None` for one of My levels.
    pub format: Option<BoardFormat>,
    /// Top tiles left out so that three divides the rest.
    pub dropped: usize,
    pub solution_ignored: bool,
    pub deepened: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    pub name: LevelName,
    pub source: BoardSource,
    pub size: MapSize,
    pub faces: FaceSet,
    /// How many tiles came with a face.
    pub given: usize,
    /// What blank places are dealt at.
    pub ordered: Difficulty,
    pub picture: Picture,
    /// `None` until a blank board is dealt.
    pub deal: Option<DealView>,
    pub kept: Option<LevelId>,
    pub can_deepen: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DealView {
    pub by_dealer: bool,
    pub kinds: usize,
    /// For each tile of the picture; `None` on a covered blind one.
    pub shown: Vec<Option<Kind>>,
    /// `None` until it is judged.
    pub finding: Option<Finding>,
    /// How it is won: by picks, or failing that with tools. `None` until they have been looked for.
    pub ways: Option<Vec<Solution>>,
}

impl OpenedBoard {
    pub fn of_map(Map { design, format, solution_ignored }: Map) -> Result<Self> {
        let source =
            BoardSource { format: Some(format), solution_ignored, ..BoardSource::default() };
        Self::in_both_forms(design, source, None)
    }

    pub fn of_level(level: MyLevel) -> Result<Self> {
        Self::in_both_forms(level.design, BoardSource::default(), Some(level.id))
    }

    fn in_both_forms(design: Design, source: BoardSource, kept: Option<LevelId>) -> Result<Self> {
        let other_form = design.layout()?.deepened_if_flat().map(|layout| {
            let design = Design { board: layout.into(), kinds: None, ..design.clone() };
            Self::new(design, BoardSource { deepened: true, ..source }, None).map(Box::new)
        });
        Ok(Self { other_form: other_form.transpose()?, ..Self::new(design, source, kept)? })
    }

    fn new(mut design: Design, mut source: BoardSource, kept: Option<LevelId>) -> Result<Self> {
        if design.board.solution.is_some() && design.fixed_deal().is_err() {
            (design.board.solution, source.solution_ignored) = (None, true);
        }
        let layout = design.layout()?;
        let (layout, given) = if design.is_fixed() {
            (layout, Some(AnalysedDeal::new(&design.fixed_deal()?)))
        } else {
            let (trimmed, dropped) = layout.trimmed();
            (design.board, source.dropped) = (trimmed.clone().into(), dropped);
            (trimmed, None)
        };
        Ok(Self {
            design,
            layout,
            source,
            given,
            dealt: None,
            kept,
            redeal_kept: None,
            other_form: None,
        })
    }

    pub fn shown(&mut self) -> Result<&mut AnalysedDeal> {
        self.dealt.as_mut().or(self.given.as_mut()).ok_or(WorkshopError::NoBoardOpen)
    }

    /// Frees the kept search of the deal shown. No other deal has one.
    pub fn drop_search(&mut self) {
        if let Ok(shown) = self.shown() {
            shown.search = Arc::default();
        }
    }

    /// What the dealer gets: a blank board as it is, and of a faced one its shape and its tiles.
    pub fn layout_to_deal(&self) -> Result<Layout> {
        if self.given.is_none() {
            return Ok(self.layout.clone());
        }
        let mut board = BoardFile::from(self.layout.clone());
        let mut tiles = BTreeMap::<i64, usize>::new();
        for kind in board.tiles.iter_mut().filter_map(|tile| tile.kind.take()) {
            *tiles.entry(kind).or_default() += 1;
        }
        board.pool = tiles.into_iter().map(|(kind, count)| (kind, count / 3)).collect();
        Ok(Layout::try_from(board)?)
    }

    pub fn show_deal(&mut self, dealt: AnalysedDeal, ordered: Difficulty) {
        if self.given.is_none() && ordered != self.design.difficulty {
            self.kept = None;
        }
        (self.dealt, self.design.difficulty, self.redeal_kept) = (Some(dealt), ordered, None);
    }

    /// A blank board stays blank, to be dealt afresh each time; a faced one has the faces shown.
    pub fn design(&self) -> Design {
        let design = Design { name: self.name(), ..self.design.clone() };
        let Some(given) = &self.given else { return design };
        let shown = self.dealt.as_ref().unwrap_or(given);
        Design { board: shown.deal.clone().into(), difficulty: shown.difficulty(), ..design }
    }

    /// The one of My levels that has what is shown.
    pub fn kept(&self) -> Option<LevelId> {
        self.redeal().map_or(self.kept, |redeal| redeal.map(|(id, _)| *id))
    }

    pub fn mark_kept(&mut self, id: LevelId, name: LevelName) {
        if self.redeal().is_some() {
            self.redeal_kept = Some((id, name));
        } else {
            (self.kept, self.design.name) = (Some(id), name);
        }
    }

    /// Goes back from a re-deal to the faces that the board came with.
    pub fn restore(&mut self) {
        self.dealt.take_if(|_| self.given.is_some());
    }

    /// Shows the board deepened or as it came. Each form keeps its own deal.
    pub fn set_deepened(&mut self, deepened: bool) {
        if let Some(mut other) = self.other_form.take_if(|other| other.source.deepened == deepened)
        {
            self.drop_search();
            std::mem::swap(self, &mut other);
            self.other_form = Some(other);
        }
    }

    fn name(&self) -> LevelName {
        self.redeal().flatten().map_or(&self.design.name, |(_, name)| name).clone()
    }

    /// `Some` while a faced board is shown re-dealt, with what that has been kept as.
    fn redeal(&self) -> Option<Option<&(LevelId, LevelName)>> {
        (self.given.is_some() && self.dealt.is_some()).then_some(self.redeal_kept.as_ref())
    }

    pub fn view(&self) -> BoardView {
        let shown = self.dealt.as_ref().or(self.given.as_ref());
        let deal = shown.map(|shown| DealView {
            by_dealer: self.dealt.is_some(),
            kinds: shown.deal.numbers().iter().collect::<BTreeSet<_>>().len(),
            shown: shown_faces(&shown.deal),
            finding: shown.finding,
            ways: shown.ways(),
        });
        BoardView {
            name: self.name(),
            source: self.source,
            size: self.design.size(),
            faces: self.design.faces,
            given: self.layout.fixed().iter().flatten().count(),
            ordered: self.design.difficulty,
            picture: Picture::of(shown.map_or(self.layout.shape(), |shown| shown.deal.shape())),
            deal,
            kept: self.kept(),
            can_deepen: self.other_form.is_some() && !self.source.deepened,
        }
    }
}

/// The deal's tiles are in place order, which is the picture's too.
fn shown_faces(deal: &Deal) -> Vec<Option<Kind>> {
    let (position, shape) = (Position::new(deal), deal.shape());
    let face = |id| (position.is_free(id) || !shape.place(id).blind).then(|| position.kind(id));
    shape.ids().map(face).collect()
}
