//! The file of `gomoku match --openings`.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sheepfold_gomoku::record::{self, Collection, Note};
use sheepfold_gomoku::{Game, Rule, Size};

use super::show::print_notes;
use crate::input;

/// The games of a record or of an opening list, under the match's rule. There is at least one.
pub fn load(file: &Path, rule: Rule, size: Option<Size>) -> Result<Vec<Game>> {
    input::load(file, |bytes| {
        let Collection { games, notes } = record::read_openings(bytes, size)?;
        // A match with some of its openings missing would measure something else.
        if let Some(Note::SkippedGame { game, cause }) =
            notes.iter().find(|note| matches!(note, Note::SkippedGame { .. }))
        {
            bail!("opening {game}: {cause}");
        }
        print_notes(&notes);
        let checked = (1..).zip(games).map(|(number, record)| {
            opening(&record.game, rule, size).with_context(|| format!("opening {number}"))
        });
        checked.collect()
    })
}

fn opening(game: &Game, rule: Rule, size: Option<Size>) -> Result<Game> {
    let lines = game.size();
    ensure!(size.is_none_or(|size| size == lines), "its board has {lines} lines, unlike --size");
    ensure!(game.is_plain(), "its stones were not played in turn, which the protocol cannot tell");
    let game = Game::replay(rule, lines, game.moves())?;
    ensure!(game.outcome().is_none(), "the game is already over");
    Ok(game)
}
