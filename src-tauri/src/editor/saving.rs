use serde::Deserialize;
use sheepfold_tiles::Difficulty;
use sheepfold_tiles::sketch::EditOutcome;
use ts_rs::TS;

use super::desk::with_work;
use super::start::sketch_of;
use super::{EditorError, EditorView};
use crate::error::Result;
use crate::state::{Saved, Sheepfold};

/// What to do about the level that the draft came from. With none, a new one is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DraftSaving")]
pub enum Saving {
    /// Replaces it, unless that would clear its best scores.
    Update,
    Overwrite,
    AsNew,
}

/// Puts the draft into My levels, finished or not. It stays in the editor, with its history.
pub fn save(app: &Sheepfold, how: Saving) -> Result<Saved<EditorView>> {
    let library = &app.workshop.library;
    with_work(app, |work| {
        let mut design = match work.editor.sketch() {
            sketch if sketch.spare() > 0 => work.details.clone().with(sketch.unfinished()?),
            _ => work.design()?,
        };
        if design.is_fixed() && !design.is_draft() {
            // Nothing is known of this deal until it is judged.
            design.difficulty = Difficulty::Wild;
        }
        let source = work.level.filter(|_| how != Saving::AsNew);
        let id = match source.and_then(|id| library.get(id).ok()) {
            Some(level) => {
                // Opening renumbers a map's tiles and layers, which alone is no change to it.
                if sketch_of(level.design.board.clone())? == *work.editor.sketch() {
                    design.board = level.design.board.clone();
                    if design.is_fixed() && !design.is_draft() {
                        design.difficulty = level.design.difficulty;
                    }
                }
                let clears = !design.plays_like(&level.design) && !level.scores.top.is_empty();
                if clears && how == Saving::Update {
                    return Err(EditorError::ScoresAtStake.into());
                }
                library.update(level.id, design).map(|()| level.id)?
            }
            None => library.add(design)?,
        };
        work.mark_saved_as(id);
        work.write();
        Ok(EditOutcome::default())
    })
}
