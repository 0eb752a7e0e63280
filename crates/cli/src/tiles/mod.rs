//! `sheepfold-cli tiles`: the tile game's commands.

mod deal;
mod describe;
mod levels;
mod solve;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Subcommand;
use serde_json::json;
use sheepfold_tiles::{Deal, dealer, read};

use crate::input;
use crate::report::Report;

#[derive(Subcommand)]
pub enum Command {
    /// List the classics, then the campaign in order.
    Levels,
    /// Deal a level, a day's challenge or a layout, or unpack a share code.
    Deal(deal::Options),
    /// Print a deal or a layout as it was read.
    Show {
        /// JSON or a share code; `-` is standard input.
        file: PathBuf,
    },
    /// Say whether a deal can be won without tools, and how.
    Solve(solve::Options),
    /// Measure how often the plain simulated player wins a deal.
    Grade {
        /// JSON or a share code; `-` is standard input.
        file: PathBuf,
    },
}

pub fn run(command: Command, json: bool) -> Result<Report> {
    match command {
        Command::Levels => levels::run(),
        Command::Deal(options) => deal::run(options),
        Command::Show { file } => show(&file),
        Command::Solve(options) => solve::run(&options, json),
        Command::Grade { file } => grade(&file),
    }
}

fn show(file: &Path) -> Result<Report> {
    let board = input::load(file, read::board)?;
    Report::new(&board, format!("{}\n\n{}", describe::board(&board), describe::tiles(&board)))
}

fn grade(file: &Path) -> Result<Report> {
    let dealer::Grade { difficulty, plain_win_rate } = dealer::grade(&load_deal(file)?);
    let json = json!({ "difficulty": difficulty, "plain_win_rate": plain_win_rate });
    Report::new(&json, describe::grade(difficulty, plain_win_rate))
}

fn load_deal(file: &Path) -> Result<Deal> {
    input::load(file, |bytes| anyhow::Ok(Deal::try_from(read::board(bytes)?)?))
}
