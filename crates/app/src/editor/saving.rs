//! Putting the draft into My levels.

use jiff::Timestamp;
use serde::Deserialize;
use sheepfold_tiles::Difficulty;
use ts_rs::TS;

use super::draft::sketch_of;
use super::error::{EditorError, Result};
use super::store::DraftStore;
use crate::library::{Design, LevelId, Library, MyLevel};

/// What to do about the level that the draft came from. With none, a new one is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SaveMode {
    /// Replaces it, unless that would clear its best scores or the draft looks like another level.
    Update,
    Overwrite,
    AsNew,
}

/// Saves the draft, finished or not. It stays in the editor, with its history.
pub fn save(
    draft: &mut DraftStore,
    library: &mut Library,
    how: SaveMode,
    now: Timestamp,
) -> Result<LevelId> {
    let mut design = match draft.editor.sketch() {
        sketch if sketch.spare() > 0 => draft.details.clone().with(sketch.unfinished()?),
        _ => draft.design()?,
    };
    let is_one_deal = design.is_fixed() && !design.is_draft();
    if is_one_deal {
        // Nothing is known of this deal until it is judged.
        design.difficulty = Difficulty::Wild;
    }
    let source = draft.level.filter(|_| how != SaveMode::AsNew);
    let id = match source.and_then(|id| library.get(id).ok()) {
        None => library.add(design, now)?,
        Some(level) => {
            // Opening renumbers a map's tiles and layers, which alone is no change to it.
            let is_redrawn = sketch_of(level.design.board.clone())? != *draft.editor.sketch();
            if !is_redrawn {
                design.board = level.design.board.clone();
                if is_one_deal {
                    design.difficulty = level.design.difficulty;
                }
            }
            if how == SaveMode::Update {
                let is_another = is_redrawn && (draft.emptied || design.name != level.design.name);
                check_nothing_is_lost(&level, &design, is_another)?;
            }
            library.update(level.id, design, now).map(|()| level.id)?
        }
    };
    draft.mark_saved_as(id);
    Ok(id)
}

fn check_nothing_is_lost(level: &MyLevel, new: &Design, is_another: bool) -> Result<()> {
    let scores = !new.plays_like(&level.design) && !level.scores.top.is_empty();
    if is_another {
        Err(EditorError::LevelAtStake { name: level.design.name.clone(), scores })
    } else if scores {
        Err(EditorError::ScoresAtStake)
    } else {
        Ok(())
    }
}
