//! The names of levels and chapters, from the app's language folders.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

static EN: LazyLock<Names> =
    LazyLock::new(|| Names::parse(include_str!("../../../../ui/src/shared/i18n/en/names.json")));
static ZH: LazyLock<Names> =
    LazyLock::new(|| Names::parse(include_str!("../../../../ui/src/shared/i18n/zh/names.json")));

/// One language's names, by id.
#[derive(Deserialize)]
struct Names {
    chapters: BTreeMap<String, String>,
    /// Levels and patterns.
    boards: BTreeMap<String, String>,
}

impl Names {
    fn parse(json: &str) -> Self {
        serde_json::from_str(json).expect("a test reads every names.json")
    }
}

/// A name in English and in Simplified Chinese.
#[derive(Serialize)]
pub struct Name {
    pub en: &'static str,
    pub zh: &'static str,
}

impl Name {
    pub fn of_board(id: &str) -> Self {
        Self { en: &EN.boards[id], zh: &ZH.boards[id] }
    }

    pub fn of_chapter(id: &str) -> Self {
        Self { en: &EN.chapters[id], zh: &ZH.chapters[id] }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use sheepfold_tiles::levels;

    use super::*;

    /// The `names.json` of each language folder.
    fn languages() -> Vec<(String, Names)> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui/src/shared/i18n");
        let folders = fs::read_dir(root).unwrap().map(|entry| entry.unwrap().path());
        let languages = Vec::from_iter(folders.filter(|path| path.is_dir()).map(|folder| {
            let file = folder.join("names.json");
            (file.display().to_string(), Names::parse(&fs::read_to_string(&file).unwrap()))
        }));
        assert!(languages.len() >= 2);
        languages
    }

    #[test]
    fn every_id_has_a_name_in_every_language_and_every_name_an_id() {
        let chapters = BTreeSet::from_iter(levels::campaign().iter().map(|chapter| &chapter.id));
        let patterns = levels::patterns().iter().map(|pattern| &pattern.id);
        let boards = BTreeSet::from_iter(levels::all().map(|level| &level.id).chain(patterns));
        for (file, names) in languages() {
            for (ids, names) in [(&chapters, &names.chapters), (&boards, &names.boards)] {
                let named = names.iter().filter(|(_, name)| !name.is_empty()).map(|(id, _)| id);
                let named = BTreeSet::from_iter(named);
                let (missing, unused) = (ids - &named, &named - ids);
                assert!(missing.is_empty(), "{file} has no name for {missing:?}");
                assert!(unused.is_empty(), "{file} names {unused:?}, which do not exist");
            }
        }
    }

    #[test]
    fn no_two_levels_share_a_name() {
        for (file, names) in languages() {
            let mut seen = BTreeSet::new();
            for name in levels::all().filter_map(|level| names.boards.get(&level.id)) {
                assert!(seen.insert(name), "{file} names two levels {name}");
            }
        }
    }
}
