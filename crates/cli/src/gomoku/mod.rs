//! `sheepfold-cli gomoku`.

mod elo;
mod program;
mod referee;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use sheepfold_gomoku::record::{self, Record};
use sheepfold_gomoku::{Board, Outcome, Point, Rule, Setup, engine};

use crate::input;
use crate::report::{Report, printable};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the games in a .psq, .rec or SGF record, or in move strings.
    Show {
        /// The record, or - for standard input.
        file: PathBuf,
    },
    /// List black's forbidden points under renju.
    Forbidden {
        /// A position such as {"black": ["h8"], "white": []}, or - for standard input.
        file: PathBuf,
    },
    /// Look for a forced win for the side to move.
    Solve {
        /// A position that also has "to_move" and "rule", or - for standard input.
        file: PathBuf,
        /// How long to look.
        #[arg(long, default_value_t = 5_000)]
        time_ms: u64,
    },
    /// Play two Gomocup programs against each other.
    Match(referee::Options),
}

pub fn run(command: Command) -> Result<Report> {
    match command {
        Command::Show { file } => show(&file),
        Command::Forbidden { file } => forbidden(&file),
        Command::Solve { file, time_ms } => solve(&file, Duration::from_millis(time_ms)),
        Command::Match(options) => referee::run(&options),
    }
}

fn show(file: &Path) -> Result<Report> {
    let records = input::load(file, record::read)?;
    let summary = |Record { game, black, white, .. }: &Record| {
        json!({
            "size": game.size(), "rule": game.rule(), "black": black, "white": white,
            "moves": game.moves(), "winner": game.winner(), "outcome": game.outcome(),
        })
    };
    Report::new(
        &json!({ "games": records.iter().map(summary).collect::<Value>() }),
        records.iter().map(describe).collect::<Vec<_>>().join("\n\n"),
    )
}

fn describe(Record { game, black, white, .. }: &Record) -> String {
    let [black, white] = [black, white].map(|name| printable(name.as_deref().unwrap_or("?")));
    let result = match game.outcome() {
        None => format!("unfinished, {} to move", game.to_move()),
        Some(Outcome::Five { winner, line }) => format!("{winner} wins with {}", spaced(line)),
        Some(Outcome::Resignation { winner }) => format!("{winner} wins by resignation"),
        Some(Outcome::Foul { point, foul }) => format!("white wins: {point} is forbidden ({foul})"),
        Some(Outcome::Draw) => "drawn".to_owned(),
    };
    let (rule, board, moves) = (game.rule(), game.board(), game.moves());
    format!(
        "{black} (X) against {white} (O), {rule}\n{board}\n{} moves: {}\n{result}",
        moves.len(),
        spaced(moves)
    )
}

fn forbidden(file: &Path) -> Result<Report> {
    let board = input::load(file, |bytes| {
        anyhow::Ok(Board::try_from(&Setup { rule: Rule::Renju, ..setup(bytes)? })?)
    })?;
    let points = board.forbidden_points();
    let lines: Vec<String> = points
        .iter()
        .filter_map(|&point| Some(format!("{point}: {}", board.foul(point)?)))
        .collect();
    let text = if lines.is_empty() { "no forbidden points".to_owned() } else { lines.join("\n") };
    Report::new(&json!({ "forbidden": points }), text)
}

fn solve(file: &Path, limit: Duration) -> Result<Report> {
    let board = input::load(file, |bytes| {
        let board = Board::try_from(&setup(bytes)?)?;
        match board.winner() {
            Some(winner) => bail!("{winner} already has five in a row"),
            None => Ok(board),
        }
    })?;
    let started = Instant::now();
    match engine::solve(&board, u64::MAX, &|| started.elapsed() >= limit) {
        Some(win) => Report::new(
            &json!({ "verdict": "win", "line": win.line }),
            format!("{} wins in {}: {}", win.winner, win.length(), spaced(&win.line)),
        ),
        None => Report::new(
            &json!({ "verdict": "undecided", "line": [] }),
            format!("undecided: no forced win found for {}", board.to_move()),
        ),
    }
}

fn setup(bytes: &[u8]) -> Result<Setup> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // `serde_json` limits the nesting of a `Value`, but not of the fields that a `Setup` skips.
    serde_json::from_str::<Value>(&text)
        .context(r#"this is not a position such as {"black": ["h8"], "white": []}"#)?;
    Ok(serde_json::from_str(&text)?)
}

fn spaced(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}
