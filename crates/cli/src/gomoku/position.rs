//! `gomoku forbidden`, `solve` and `analyse`: questions about one position.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use sheepfold_gomoku::engine::{self, Engine, Limits};
use sheepfold_gomoku::record::{self, Collection, RecordError};
use sheepfold_gomoku::{Board, Game, Outcome, Rule, Setup};
use sheepfold_text::FileKind;

use super::show::{print_notes, spaced};
use crate::input;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Source {
    /// A position such as {"black": ["h8"], "white": []}, or a record, whose last position is
    /// taken; - for standard input.
    file: PathBuf,
    /// Which game of a record to take, as `show` lists them; by default the first.
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

impl Source {
    /// The board, and how the game ended if it comes from a record.
    fn read(&self, bytes: &[u8]) -> Result<(Board, Option<Outcome>)> {
        let game = match record::read(bytes) {
            Err(RecordError::Unrecognised { seems }) if seems.kind == FileKind::Json => {
                return Ok((Board::try_from(&setup(bytes)?)?, None));
            }
            read => self.chosen_game(read?)?,
        };
        Ok((game.board().clone(), game.outcome().cloned()))
    }

    fn chosen_game(&self, Collection { games, notes }: Collection) -> Result<Game> {
        print_notes(&notes);
        let (count, number) = (games.len(), self.game.map_or(1, NonZeroUsize::get));
        if self.game.is_none() && count > 1 {
            eprintln!("note: this is the first of {count} games; --game chooses another");
        }
        let record = games.into_iter().nth(number - 1);
        Ok(record.with_context(|| format!("there is no game {number}: the last is {count}"))?.game)
    }

    /// A board on which there is still a game to play.
    fn undecided_board(&self) -> Result<Board> {
        input::load(&self.file, |bytes| {
            let (board, outcome) = self.read(bytes)?;
            match (board.winner(), outcome) {
                (Some(winner), _) => bail!("{winner} already has five in a row"),
                (_, Some(Outcome::Foul { point, .. })) => {
                    bail!("black has already lost by playing {point}")
                }
                _ => Ok(board),
            }
        })
    }
}

fn setup(bytes: &[u8]) -> Result<Setup> {
    const EXPECTED: &str = r#"this is not a position such as {"black": ["h8"], "white": []}"#;
    let text = sheepfold_text::decode(bytes, None);
    // `serde_json` limits the nesting of a `Value`, but not of the fields that a `Setup` skips.
    serde_json::from_str::<Value>(&text).context(EXPECTED)?;
    serde_json::from_str(&text).context(EXPECTED)
}

pub fn forbidden(source: &Source) -> Result<Report> {
    let board = input::load(&source.file, |bytes| source.read(bytes))?.0.with_rule(Rule::Renju);
    let points = board.forbidden_points();
    let lines: Vec<String> = points
        .iter()
        .filter_map(|&point| Some(format!("{point}: {}", board.foul(point)?)))
        .collect();
    let text = if lines.is_empty() { "no forbidden points".to_owned() } else { lines.join("\n") };
    Report::new(&json!({ "forbidden": points }), text)
}

pub fn solve(source: &Source, limit: Duration) -> Result<Report> {
    let (board, started) = (source.undecided_board()?, Instant::now());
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

pub fn analyse(source: &Source, count: usize, limit: Duration) -> Result<Report> {
    let (board, started) = (source.undecided_board()?, Instant::now());
    let stop = || started.elapsed() >= limit;
    let lines = Engine::for_limits(Limits::NONE).analyse(&board, count, Limits::NONE, &stop);
    let (mut listed, mut text) = (Vec::new(), format!("{} to move", board.to_move()));
    for line in lines {
        let chance = (1e3 * f64::from(line.score.chance())).round() / 1e3;
        listed.push(json!({ "moves": line.moves, "chance": chance }));
        text += &format!("\n{:5.1}%  {}", 100.0 * chance, spaced(&line.moves));
    }
    Report::new(&json!({ "lines": listed }), text)
}
