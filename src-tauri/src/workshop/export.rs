//! A board on its way out, as a file or a share code.

use serde::Serialize;
use sheepfold_tiles::read::DealPreferences;
use sheepfold_tiles::{BoardFile, code};
use tauri::{Runtime, Window};

use super::{Design, LevelName, Piece};
use crate::error::{Error, Result};
use crate::files;
use crate::state::Sheepfold;

/// The deal format, with fields that other readers pass over.
#[derive(Serialize)]
struct Exported {
    name: LevelName,
    #[serde(flatten)]
    preferences: DealPreferences,
    #[serde(flatten)]
    board: BoardFile,
}

/// Returns whether the player chose a place.
pub fn save_file<R: Runtime>(app: &Sheepfold, window: &Window<R>, of: Piece) -> Result<bool> {
    let Design { name, board, kinds, difficulty, faces } = app.workshop.design_of(of)?;
    let file_name = file_name(&name);
    let preferences = DealPreferences { kinds, difficulty: Some(difficulty), faces: Some(faces) };
    let json = serde_json::to_vec(&Exported { name, preferences, board });
    files::save(window, &file_name, &json.map_err(|_| Error::CannotWriteFile)?)
}

/// A code holds a deal, so a blank level is dealt for it.
pub fn share_code(app: &Sheepfold, of: Piece) -> Result<String> {
    let deal = match (of, app.workshop.design_of(of)?) {
        (Piece::Opened, _) => {
            app.workshop.with_opened(|opened| Ok(opened.trial()?.deal.clone()))?
        }
        (_, design) if design.is_fixed() => design.as_it_is()?,
        (_, design) => design.deal(rand::random(), app.dealing.advance())?.deal,
    };
    Ok(code::encode(&deal))
}

/// What the dialog suggests. Only letters and digits of the name go into it.
fn file_name(name: &LevelName) -> String {
    let words = name.as_str().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.json", ["sheepfold"].into_iter().chain(words).collect::<Vec<_>>().join("-"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_steer_its_file() {
        let names =
            ["../../x", "C:\\a b", "", "小羊 2"].map(|name| file_name(&LevelName::cut(name)));
        assert_eq!(
            names,
            ["sheepfold-x.json", "sheepfold-C-a-b.json", "sheepfold.json", "sheepfold-小羊-2.json"]
        );
    }
}
