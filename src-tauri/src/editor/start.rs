use serde::Deserialize;
use sheepfold_tiles::sketch::{EditOutcome, Sketch};
use sheepfold_tiles::{BoardFile, Layout, levels};
use ts_rs::TS;

use super::desk::with_work;
use super::{Details, Draft, EditorView};
use crate::error::Result;
use crate::state::{Saved, Sheepfold};
use crate::tiles::catalogue::Pictured;
use crate::workshop::{Design, LevelId, WorkshopError};

/// What a new draft begins as.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "EditorStart")]
pub enum Start {
    Blank,
    /// As its thumbnail shows it.
    BuiltIn(Pictured),
    Level(LevelId),
    /// The board that is open in the workshop.
    Opened,
}

/// Replaces the draft, and forgets its history.
pub fn start(app: &Sheepfold, from: &Start) -> Result<Saved<EditorView>> {
    let draft = match *from {
        Start::Blank => Draft::default(),
        Start::BuiltIn(ref board) => built_in(app, board)?,
        Start::Opened => designed(app.workshop.opened_design()?)?,
        Start::Level(id) => {
            Draft { level: Some(id), ..designed(app.workshop.library.get(id)?.design)? }
        }
    };
    with_work(app, |work| {
        work.take_up(draft);
        work.outdate(app);
        work.write();
        Ok(EditOutcome::default())
    })
}

fn built_in(app: &Sheepfold, board: &Pictured) -> Result<Draft> {
    let mut draft =
        Draft { sketch: Sketch::from(&board.layout(&app.workshop)?), ..Draft::default() };
    if let Pictured::Level(id) = board
        && let Some(level) = levels::find(id)
    {
        let details = &mut draft.details;
        (details.kinds, details.difficulty) = (Some(level.kinds), level.difficulty);
        details.faces = level.faces;
    }
    Ok(draft)
}

fn designed(Design { name, board, kinds, difficulty, faces }: Design) -> Result<Draft> {
    let details = Details { name, kinds, difficulty, faces };
    Ok(Draft { sketch: sketch_of(board)?, details, ..Draft::default() })
}

pub(super) fn sketch_of(board: BoardFile) -> Result<Sketch> {
    if board.tiles.is_empty() {
        return Ok(Sketch::default());
    }
    Ok(Sketch::from(&Layout::try_from(board).map_err(WorkshopError::from)?))
}
