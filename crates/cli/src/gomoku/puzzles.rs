//! `gomoku puzzles`: lists the puzzles, and proves them again.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::ProgressIterator;
use serde_json::{Value, json};
use sheepfold_gomoku::puzzle::{self, Pattern, Puzzle};
use sheepfold_gomoku::{Color, Point};

use crate::input;
use crate::report::{Report, printable};

#[derive(clap::Args)]
pub struct Options {
    /// A file of puzzles to take in place of the app's own, or - for standard input.
    file: Option<PathBuf>,
    /// Prove each one again, and fail if any is false or is like another.
    #[arg(long)]
    check: bool,
}

pub fn run(options: &Options) -> Result<Report> {
    let puzzles = match &options.file {
        Some(file) => {
            input::load(file, |bytes| puzzle::read(&sheepfold_text::decode(bytes, None)))?
        }
        None => puzzle::all().to_vec(),
    };
    ensure!(!puzzles.is_empty(), "the file has no puzzles");
    if options.check { check(&puzzles) } else { list(&puzzles) }
}

fn list(puzzles: &[Puzzle]) -> Result<Report> {
    let row = |puzzle: &Puzzle| {
        let Puzzle { id, rule, theme, to_move, win_in, rating, .. } = puzzle;
        let id = printable(id);
        format!("{id:<14} {rule:<10} {theme:<10} {to_move:<8} {win_in:>6} {rating:>7}")
    };
    let mut rows = vec!["id             rule       theme      to move  length  rating".to_owned()];
    rows.extend(puzzles.iter().map(row));
    Report::new(&puzzles.iter().map(describe).collect::<Vec<_>>(), rows.join("\n"))
}

fn describe(puzzle: &Puzzle) -> Value {
    let stones = |color| puzzle.stones(color).collect::<Vec<Point>>();
    json!({
        "id": puzzle.id,
        "goal": puzzle.goal,
        "rule": puzzle.rule,
        "black": stones(Color::Black),
        "white": stones(Color::White),
        "to_move": puzzle.to_move,
        "rating": puzzle.rating,
        "theme": puzzle.theme,
        "win_in": puzzle.win_in,
    })
}

fn check(puzzles: &[Puzzle]) -> Result<Report> {
    let patterns: Vec<Pattern> = puzzles.iter().map(Pattern::of).collect();
    let fault = |index: usize| {
        let puzzle = &puzzles[index];
        let repeats = |&earlier: &usize| {
            puzzles[earlier].id == puzzle.id || patterns[earlier].is_like(&patterns[index])
        };
        let fault = match (0..index).find(repeats) {
            Some(earlier) => format!("it repeats {}", puzzles[earlier].id),
            None => puzzle::check(puzzle).err()?.to_string(),
        };
        Some(format!("{}: {fault}", puzzle.id))
    };
    let faults: Vec<String> = (0..puzzles.len()).progress().filter_map(fault).collect();
    for fault in &faults {
        eprintln!("{}", printable(fault));
    }
    let count = puzzles.len();
    ensure!(faults.is_empty(), "{} of {count} puzzles failed the check", faults.len());
    Report::new(&json!({ "proved": count }), format!("{count} of {count} puzzles proved"))
}
