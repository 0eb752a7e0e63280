//! `sheepfold-cli gomoku`.

mod elo;
mod openings;
mod position;
mod program;
mod puzzles;
mod referee;
mod show;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use crate::report::Report;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the games in a record: SGF, .psq, .rec, RenLib .lib, .pos or a list of moves.
    Show {
        /// The record, or - for standard input.
        file: PathBuf,
    },
    /// List black's forbidden points under renju.
    Forbidden(position::Source),
    /// Look for a forced win for the side to move.
    Solve {
        #[command(flatten)]
        source: position::Source,
        /// How long to look.
        #[arg(long, default_value_t = 5_000)]
        time_ms: u64,
    },
    /// List the best moves for the side to move, each with its chance and the play that follows.
    Analyse {
        #[command(flatten)]
        source: position::Source,
        /// How many moves to list.
        #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=32))]
        lines: u8,
        /// How long to search.
        #[arg(long, default_value_t = 2_000)]
        time_ms: u64,
    },
    /// List the puzzles, or prove them again.
    Puzzles(puzzles::Options),
    /// Play two Gomocup programs against each other.
    Match(referee::Options),
}

pub fn run(command: Command) -> Result<Report> {
    match command {
        Command::Show { file } => show::run(&file),
        Command::Forbidden(source) => position::forbidden(&source),
        Command::Solve { source, time_ms } => {
            position::solve(&source, Duration::from_millis(time_ms))
        }
        Command::Analyse { source, lines, time_ms } => {
            position::analyse(&source, lines.into(), Duration::from_millis(time_ms))
        }
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Match(options) => referee::run(&options),
    }
}
