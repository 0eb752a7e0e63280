//! The board that is open in the workshop: as it came, and as it has been dealt since.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sheepfold_tiles::levels::FaceSet;
use sheepfold_tiles::read::BoardFormat;
use sheepfold_tiles::{BoardFile, Deal, Difficulty, Kind, Layout, Position};
use ts_rs::TS;

use super::design::Size;
use super::maps::Map;
use super::trial::{Finding, Trial, Way};
use super::{Design, Level, LevelId, LevelName, Library, Workshop, WorkshopError};
use crate::error::Result;
use crate::state::{Sheepfold, lock};
use crate::tiles::catalogue::Picture;

/// Which board to open.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BoardChoice")]
pub enum Choice {
    /// Of the file last read, from 0.
    Map(usize),
    Level(LevelId),
}

pub struct Opened {
    /// As it came, but for the dropped tiles.
    pub design: Design,
    layout: Layout,
    source: Provenance,
    /// The faces that it came with, if it came with all of them.
    given: Option<Trial>,
    /// The dealer's latest, which is shown in their place.
    pub dealt: Option<Trial>,
    /// The one of My levels that has the board as it came, and the one that has its re-deal.
    kept: Option<LevelId>,
    redeal_kept: Option<LevelId>,
}

/// Where a board came from, and what opening it changed.
#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Provenance {
    /// `None` for one of My levels.
    pub format: Option<BoardFormat>,
    /// Top tiles left out so that three divides the rest.
    pub dropped: usize,
    pub solution_ignored: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    pub name: LevelName,
    pub source: Provenance,
    pub size: Size,
    pub faces: FaceSet,
    /// How many tiles came with a face.
    pub given: usize,
    /// What blank places are dealt at.
    pub ordered: Difficulty,
    pub picture: Picture,
    /// `None` until a blank board is dealt.
    pub deal: Option<DealView>,
    pub kept: Option<LevelId>,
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
    pub ways: Option<Vec<Way>>,
}

impl Opened {
    fn new(mut design: Design, mut source: Provenance, kept: Option<LevelId>) -> Result<Self> {
        if design.board.solution.is_some() && design.as_it_is().is_err() {
            (design.board.solution, source.solution_ignored) = (None, true);
        }
        let layout = design.layout()?;
        let (layout, given) = if design.is_fixed() {
            (layout, Some(Trial::new(&design.as_it_is()?)))
        } else {
            let (trimmed, dropped) = layout.trimmed();
            (design.board, source.dropped) = (trimmed.clone().into(), dropped);
            (trimmed, None)
        };
        Ok(Self { design, layout, source, given, dealt: None, kept, redeal_kept: None })
    }

    pub fn trial(&mut self) -> Result<&mut Trial> {
        Ok(self.dealt.as_mut().or(self.given.as_mut()).ok_or(WorkshopError::NoBoardOpen)?)
    }

    /// What the dealer gets: a blank board as it is, and of a faced one its shape and its tiles.
    pub fn to_deal(&self) -> Result<Layout> {
        if self.given.is_none() {
            return Ok(self.layout.clone());
        }
        let mut board = BoardFile::from(self.layout.clone());
        let mut tiles = BTreeMap::<i64, usize>::new();
        for kind in board.tiles.iter_mut().filter_map(|tile| tile.kind.take()) {
            *tiles.entry(kind).or_default() += 1;
        }
        board.pool = tiles.into_iter().map(|(kind, count)| (kind, count / 3)).collect();
        Ok(Layout::try_from(board).map_err(WorkshopError::from)?)
    }

    pub fn show_deal(&mut self, dealt: Trial, ordered: Difficulty) {
        if self.given.is_none() && ordered != self.design.difficulty {
            self.kept = None;
        }
        (self.dealt, self.design.difficulty, self.redeal_kept) = (Some(dealt), ordered, None);
    }

    /// A blank board stays blank, to be dealt afresh each time; a faced one has the faces shown.
    pub fn design(&self) -> Design {
        let design = self.design.clone();
        let Some(given) = &self.given else { return design };
        let shown = self.dealt.as_ref().unwrap_or(given);
        Design { board: shown.deal.clone().into(), difficulty: shown.difficulty(), ..design }
    }

    /// Gives a faced level the win and the band found for it, so that no game searches again.
    pub fn tell(&mut self, library: &Library) {
        let known = self.design();
        let Some(id) = self.kept().filter(|_| known.board.solution.is_some()) else { return };
        let _found_again_if_lost = library.change(id, |Level { design, .. }| {
            if design.plays_like(&known) {
                (design.board, design.difficulty) = (known.board, known.difficulty);
            }
        });
    }

    fn kept(&mut self) -> &mut Option<LevelId> {
        let is_redealt = self.given.is_some() && self.dealt.is_some();
        if is_redealt { &mut self.redeal_kept } else { &mut self.kept }
    }

    pub fn view(&mut self) -> BoardView {
        let trial = self.dealt.as_ref().or(self.given.as_ref());
        let deal = trial.map(|trial| DealView {
            by_dealer: self.dealt.is_some(),
            kinds: trial.deal.numbers().iter().collect::<BTreeSet<_>>().len(),
            shown: shown_faces(&trial.deal),
            finding: trial.finding,
            ways: trial.ways(),
        });
        BoardView {
            name: self.design.name.clone(),
            source: self.source,
            size: self.design.size(),
            faces: self.design.faces,
            given: self.layout.fixed().iter().flatten().count(),
            ordered: self.design.difficulty,
            picture: Picture::of(trial.map_or(self.layout.shape(), |trial| trial.deal.shape())),
            deal,
            kept: *self.kept(),
        }
    }
}

/// A trial's tiles are in place order, which is the picture's too.
fn shown_faces(deal: &Deal) -> Vec<Option<Kind>> {
    let (position, shape) = (Position::new(deal), deal.shape());
    let face = |id| (position.is_free(id) || !shape.place(id).blind).then(|| position.kind(id));
    shape.ids().map(face).collect()
}

impl Workshop {
    pub(super) fn with_opened<T>(&self, work: impl FnOnce(&mut Opened) -> Result<T>) -> Result<T> {
        work(lock(&self.opened).as_mut().ok_or(WorkshopError::NoBoardOpen)?)
    }

    pub fn opened_design(&self) -> Result<Design> {
        self.with_opened(|opened| Ok(opened.design()))
    }

    /// Adds the open board to My levels.
    pub fn keep(&self, name: &str) -> Result<BoardView> {
        let name = LevelName::new(name)?;
        self.with_opened(|opened| {
            let id = self.library.add(Design { name: name.clone(), ..opened.design() })?;
            (*opened.kept(), opened.design.name) = (Some(id), name);
            Ok(opened.view())
        })
    }
}

pub fn show(app: &Sheepfold, choice: Choice) -> Result<BoardView> {
    let mut opened = match choice {
        Choice::Map(index) => {
            let Map { design, format, solution_ignored } = app.workshop.map(index)?;
            Opened::new(
                design,
                Provenance { format: Some(format), dropped: 0, solution_ignored },
                None,
            )?
        }
        Choice::Level(id) => {
            Opened::new(app.workshop.library.get(id)?.design, Provenance::default(), Some(id))?
        }
    };
    let (view, mut shown) = (opened.view(), lock(&app.workshop.opened));
    app.judging.advance();
    *shown = Some(opened);
    Ok(view)
}

/// Goes back from a re-deal to the faces that the board came with.
pub fn restore(app: &Sheepfold) -> Result<BoardView> {
    app.workshop.with_opened(|opened| {
        app.judging.advance();
        opened.dealt.take_if(|_| opened.given.is_some());
        Ok(opened.view())
    })
}
