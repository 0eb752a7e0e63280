//! The protocol: one line in, at most one line out.

use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use sheepfold_gomoku::engine::{Engine, Limits};
use sheepfold_gomoku::{Board, Color, Point, Rule, Setup, Size};

use crate::clock::Clock;

/// The memory that the program needs besides the search's table.
const BASE_MEMORY: usize = 8 << 20;

/// Answers a manager until it says `END` or stops talking.
pub fn converse(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    for line in input.split(b'\n') {
        // `INFO folder` may be in any encoding, and is of no use here.
        let line = String::from_utf8_lossy(&line?).trim_start_matches('\u{feff}').trim().to_owned();
        if line.eq_ignore_ascii_case("END") {
            break;
        }
        if let Some(reply) = brain.hear(&line) {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
    Ok(())
}

#[derive(Default)]
struct Brain {
    /// Known from `START` on.
    size: Option<Size>,
    rule: Rule,
    own: Vec<Point>,
    other: Vec<Point>,
    /// How the lines of a `BOARD` have gone so far, while they are being read.
    listing: Option<Result<()>>,
    clock: Clock,
    max_memory: Option<usize>,
    engine: Option<Engine>,
}

impl Brain {
    fn hear(&mut self, line: &str) -> Option<String> {
        self.obey(line).unwrap_or_else(|error| Some(format!("ERROR {error:#}")))
    }

    fn obey(&mut self, line: &str) -> Result<Option<String>> {
        let (command, argument) = split_word(line);
        let command = command.to_ascii_uppercase();
        if command.is_empty() {
            return Ok(None);
        }
        if let Some(listing) = self.listing.take() {
            if command == "DONE" {
                return listing.and_then(|()| self.play()).map(Some);
            }
            self.listing = Some(listing.and_then(|()| self.list_stone(line)));
            return Ok(None);
        }
        let reply = match command.as_str() {
            "START" => self.start(argument.parse()?),
            "RESTART" => self.start(self.size()?),
            "TAKEBACK" => self.take_back(argument)?,
            "BEGIN" => self.play()?,
            "TURN" => {
                self.other.push(self.vacant_point(argument)?);
                self.play()?
            }
            "BOARD" => {
                (self.own, self.other, self.listing) = (Vec::new(), Vec::new(), Some(Ok(())));
                return Ok(None);
            }
            "INFO" => {
                self.note(argument);
                return Ok(None);
            }
            "ABOUT" => format!(r#"name="Sheepfold", version="{}""#, env!("CARGO_PKG_VERSION")),
            _ => format!("UNKNOWN command {command:.40}"),
        };
        Ok(Some(reply))
    }

    fn start(&mut self, size: Size) -> String {
        // The last game's clock is void, but one set before the first START stands.
        if self.size.replace(size).is_some() {
            self.clock.left = None;
        }
        (self.own, self.other) = (Vec::new(), Vec::new());
        // Build the tables now, while the clock is not running.
        self.engine = None;
        self.think(&Board::new(self.rule, size), Duration::ZERO);
        "OK".to_owned()
    }

    fn take_back(&mut self, text: &str) -> Result<String> {
        let point = self.point(text)?;
        ensure!(self.is_taken(point), "{text} has no stone");
        self.own.retain(|&stone| stone != point);
        self.other.retain(|&stone| stone != point);
        Ok("OK".to_owned())
    }

    fn list_stone(&mut self, line: &str) -> Result<()> {
        let (point, owner) =
            line.rsplit_once(',').with_context(|| format!("{line:.40} is not x,y,owner"))?;
        let point = self.vacant_point(point)?;
        match owner.trim() {
            "1" => self.own.push(point),
            "2" => self.other.push(point),
            _ => bail!("the owner in {line:.40} is neither 1 nor 2"),
        }
        Ok(())
    }

    /// `INFO` gets no reply, so a key or value that makes no sense is passed over.
    fn note(&mut self, info: &str) {
        let (key, value) = split_word(info);
        let Ok(value) = value.parse::<i64>() else { return };
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.clock.per_turn = value,
            "timeout_match" => self.clock.per_match = Some(value),
            "time_left" => self.clock.left = Some(value),
            "rule" => self.rule = Rule::from_code(value as u8),
            "max_memory" => {
                let limit = usize::try_from(value).ok().filter(|&bytes| bytes > 0);
                self.max_memory = limit;
                self.engine =
                    self.engine.take().filter(|engine| engine.table_bytes() <= self.table_bytes());
            }
            _ => {}
        }
    }

    fn play(&mut self) -> Result<String> {
        let size = self.size()?;
        // The protocol never says which colour the program has, but black is never a stone behind.
        let (to_move, black, white) = if self.own.len() < self.other.len() {
            (Color::White, self.other.clone(), self.own.clone())
        } else {
            (Color::Black, self.own.clone(), self.other.clone())
        };
        let board = Board::try_from(&Setup {
            black,
            white,
            to_move: Some(to_move),
            rule: self.rule,
            size,
        })?;
        let started = Instant::now();
        // With only forbidden points left, the protocol still wants a move.
        let point = self
            .think(&board, self.clock.budget())
            .or_else(|| size.points().find(|&p| !self.is_taken(p)));
        self.clock.spend(started.elapsed());
        let point = point.context("the board is full")?;
        self.own.push(point);
        let (x, y) = size.coordinates_from_top(point);
        Ok(format!("{x},{y}"))
    }

    fn think(&mut self, board: &Board, budget: Duration) -> Option<Point> {
        let (started, bytes) = (Instant::now(), self.table_bytes());
        let engine = self.engine.get_or_insert_with(|| Engine::with_table_bytes(bytes));
        engine.choose(board, Limits::NONE, &|| started.elapsed() >= budget)
    }

    fn table_bytes(&self) -> usize {
        self.max_memory
            .map_or(usize::MAX, |bytes| bytes.saturating_sub(BASE_MEMORY).max(bytes / 64))
    }

    fn size(&self) -> Result<Size> {
        self.size.context("START must come first")
    }

    fn is_taken(&self, point: Point) -> bool {
        self.own.contains(&point) || self.other.contains(&point)
    }

    fn point(&self, text: &str) -> Result<Point> {
        let size = self.size()?;
        let parse = |(x, y): (&str, &str)| {
            size.point_from_top(x.trim().parse().ok()?, y.trim().parse().ok()?)
        };
        text.split_once(',')
            .and_then(parse)
            .with_context(|| format!("{text:.40} is not a point on the board"))
    }

    fn vacant_point(&self, text: &str) -> Result<Point> {
        let point = self.point(text)?;
        ensure!(!self.is_taken(point), "{text} already has a stone");
        Ok(point)
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
