//! `sheepfold-cli gomoku`.

mod elo;
mod program;
mod referee;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde_json::{Value, json};
use sheepfold_gomoku::record::{self, Record};
use sheepfold_gomoku::{Board, Outcome, Point, Rule, Setup, engine};

use crate::input;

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

/// A command's result, in both of its forms.
struct Report {
    text: String,
    json: Value,
}

pub fn run(command: Command, json: bool) -> Result<()> {
    let report = match command {
        Command::Show { file } => show(&file)?,
        Command::Forbidden { file } => forbidden(&file)?,
        Command::Solve { file, time_ms } => solve(&file, Duration::from_millis(time_ms))?,
        Command::Match(options) => referee::run(&options)?,
    };
    Ok(writeln!(io::stdout(), "{}", if json { report.json.to_string() } else { report.text })?)
}

fn show(file: &Path) -> Result<Report> {
    let records = input::load(file, record::read)?;
    let summary = |Record { game, black, white, .. }: &Record| {
        json!({
            "size": game.size(), "rule": game.rule(), "black": black, "white": white,
            "moves": game.moves(), "winner": game.winner(), "outcome": game.outcome(),
        })
    };
    Ok(Report {
        text: records.iter().map(describe).collect::<Vec<_>>().join("\n\n"),
        json: json!({ "games": records.iter().map(summary).collect::<Value>() }),
    })
}

fn describe(Record { game, black, white, .. }: &Record) -> String {
    // A name must not be able to send the terminal commands.
    let [black, white] =
        [black, white].map(|name| name.as_deref().unwrap_or("?").replace(char::is_control, " "));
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
    Ok(Report { text, json: json!({ "forbidden": points }) })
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
    Ok(match engine::solve(&board, u64::MAX, &|| started.elapsed() >= limit) {
        Some(win) => Report {
            text: format!("{} wins in {}: {}", win.winner, win.length(), spaced(&win.line)),
            json: json!({ "verdict": "win", "line": win.line }),
        },
        None => Report {
            text: format!("undecided: no forced win found for {}", board.to_move()),
            json: json!({ "verdict": "undecided", "line": [] }),
        },
    })
}

fn setup(bytes: &[u8]) -> serde_json::Result<Setup> {
    serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0)
}

fn spaced(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}
