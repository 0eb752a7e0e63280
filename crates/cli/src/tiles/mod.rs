//! `sheepfold-cli tiles`: the tile game's commands.

mod deal;
mod describe;
mod grade;
mod hint;
mod levels;
mod names;
mod puzzle;
mod solve;
mod source;

use anyhow::Result;
use clap::Subcommand;

use crate::report::Report;
use source::{Opened, Source};

#[derive(Subcommand)]
pub enum Command {
    /// List the classics, then the campaign in order.
    Levels,
    /// Deal a level, a day's challenge or a layout, or unpack a share code.
    Deal(deal::Options),
    /// Make a small board on which every face can be read from the start.
    Puzzle(puzzle::Options),
    /// Print a deal or a layout as it was read.
    Show(Source),
    /// Say whether a deal can be won without tools, and how.
    Solve(solve::Options),
    /// Give the picks of a triple that keeps the win, from tiles in sight if it can.
    Hint(hint::Options),
    /// Measure how much looking a deal needs, by simulated play.
    Grade(Source),
}

pub fn run(command: Command, json: bool) -> Result<Report> {
    match command {
        Command::Levels => levels::run(),
        Command::Deal(options) => deal::run(options),
        Command::Puzzle(options) => puzzle::run(&options),
        Command::Show(source) => show(&source),
        Command::Solve(options) => solve::run(&options, json),
        Command::Hint(options) => hint::run(&options),
        Command::Grade(source) => grade::run(&source),
    }
}

fn show(source: &Source) -> Result<Report> {
    let Opened { name, format, board } = source.open()?;
    let mut text = Vec::from_iter(describe::title(format, name.as_deref()));
    text.extend([describe::board(&board), describe::tiles(&board)]);
    Report::new(&board, text.join("\n\n"))
}
