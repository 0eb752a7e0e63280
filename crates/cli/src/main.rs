//! `sheepfold-cli`: both games from the command line.

mod gomoku;
mod input;
mod report;
mod tiles;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Sheepfold's command-line tools.
#[derive(Parser)]
#[command(name = "sheepfold-cli", version)]
struct Cli {
    /// Print JSON in place of readable text.
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    game: Game,
}

#[derive(Subcommand)]
enum Game {
    /// List levels; deal, show, solve and grade boards.
    #[command(subcommand)]
    Tiles(tiles::Command),
    /// Read records, solve positions, list puzzles and match engines.
    #[command(subcommand)]
    Gomoku(gomoku::Command),
}

/// The exit status for bad input, the same as clap's for bad arguments.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let report = match cli.game {
        Game::Tiles(command) => tiles::run(command, cli.json),
        Game::Gomoku(command) => gomoku::run(command),
    };
    match report.and_then(|report| report.print(cli.json)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", report::printable(&format!("{error:#}")));
            ExitCode::from(BAD_INPUT)
        }
    }
}

/// Whether the output went to a program that has stopped reading, such as `head`.
fn reader_left(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|io| io.kind() == std::io::ErrorKind::BrokenPipe)
}
