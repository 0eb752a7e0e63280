//! A board as a file for others.

use serde::Serialize;
use sheepfold_tiles::BoardFile;
use sheepfold_tiles::read::DealPreferences;

use crate::library::{Design, LevelName};

/// The deal format, with fields that other readers pass over.
#[derive(Serialize)]
struct Exported {
    name: LevelName,
    #[serde(flatten)]
    preferences: DealPreferences,
    #[serde(flatten)]
    board: BoardFile,
}

/// The file's name and contents.
pub fn export(design: Design) -> serde_json::Result<(String, Vec<u8>)> {
    let Design { name, board, kinds, difficulty, faces } = design;
    let preferences = DealPreferences { kinds, difficulty: Some(difficulty), faces: Some(faces) };
    Ok((file_name(&name), serde_json::to_vec(&Exported { name, preferences, board })?))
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
            ["../../x", "C:\\a b", "", "小羊 2"].map(|name| file_name(&LevelName::truncated(name)));
        assert_eq!(
            names,
            ["sheepfold-x.json", "sheepfold-C-a-b.json", "sheepfold.json", "sheepfold-小羊-2.json"]
        );
    }
}
