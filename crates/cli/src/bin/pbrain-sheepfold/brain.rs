//! The protocol: one line in, at most one line out.

use std::io::{self, BufRead, Write};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use sheepfold_gomoku::engine::{Engine, Limits, Stop, swap2};
use sheepfold_gomoku::swap2::{Choice, Role, Step};
use sheepfold_gomoku::{Board, Color, Game, Point, Rule, Setup, Size};

use crate::clock::Clock;

/// The memory that the program needs besides the search's table.
const BASE_MEMORY: usize = 8 << 20;
/// The table is cleared during a timed turn, so a short turn gets a small one.
const TABLE_BYTES_PER_MS: usize = 128 << 10;
/// A speed that slow machines reach too, for sharing out the time of a Swap2 opening.
const NODES_PER_MS: u64 = 250;

/// Answers a manager until it says `END` or stops talking.
pub fn run(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    for line in input.split(b'\n') {
        let line = line?;
        let line = sheepfold_text::decode(&line, None);
        if line.trim().eq_ignore_ascii_case("END") {
            break;
        }
        let reply =
            brain.execute(line.trim()).unwrap_or_else(|error| Some(format!("ERROR {error:#}")));
        if let Some(reply) = reply {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
    Ok(())
}

/// The commands that are followed by lines of stones, up to `DONE`.
#[derive(Clone, Copy)]
enum Block {
    Board,
    Swap2,
}

#[derive(Default)]
struct Brain {
    /// Known from `START` on.
    size: Option<Size>,
    rule: Rule,
    /// The number of a rule that was asked for and is not played here.
    unknown_rule: Option<i64>,
    own: Vec<Point>,
    other: Vec<Point>,
    /// The block being read, and the first fault in it.
    block: Option<(Block, Result<()>)>,
    clock: Clock,
    max_memory: Option<usize>,
    /// Made at the first move, since the limits that size it may come before `START` or after.
    engine: Option<Engine>,
}

impl Brain {
    fn execute(&mut self, line: &str) -> Result<Option<String>> {
        let (command, argument) = split_word(line);
        let command = command.to_ascii_uppercase();
        if command.is_empty() {
            return Ok(None);
        }
        if let Some((block, read)) = self.block.take() {
            if command != "DONE" {
                self.block = Some((block, read.and_then(|()| self.add_stone(block, line))));
                return Ok(None);
            }
            read?;
            return match block {
                Block::Board => self.play().map(Some),
                Block::Swap2 => self.swap2().map(Some),
            };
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
            "BOARD" | "SWAP2BOARD" => {
                let block = if command == "BOARD" { Block::Board } else { Block::Swap2 };
                (self.own, self.other, self.block) =
                    (Vec::new(), Vec::new(), Some((block, Ok(()))));
                return Ok(None);
            }
            "INFO" => {
                self.set_info(argument);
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
        self.engine = None;
        self.warm_up();
        "OK".to_owned()
    }

    /// Builds the rule's look-up tables and the network, so that no search has to.
    fn warm_up(&self) {
        let board = Board::new(self.rule, Size::MIN);
        Engine::with_table_bytes(0).search(&board, Limits::nodes(0), &|| true);
    }

    fn take_back(&mut self, text: &str) -> Result<String> {
        let point = self.point(text)?;
        ensure!(self.is_taken(point), "{text} has no stone");
        self.own.retain(|&stone| stone != point);
        self.other.retain(|&stone| stone != point);
        Ok("OK".to_owned())
    }

    fn add_stone(&mut self, block: Block, line: &str) -> Result<()> {
        if let Block::Swap2 = block {
            self.add_swap2_stone(self.vacant_point(line)?);
            return Ok(());
        }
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
    fn set_info(&mut self, info: &str) {
        let (key, value) = split_word(info);
        let Ok(value) = value.parse::<i64>() else { return };
        let table_bytes = self.table_bytes();
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.clock.per_turn = value,
            "timeout_match" => self.clock.per_match = Some(value),
            "time_left" => self.clock.left = Some(value),
            "max_memory" => {
                self.max_memory = usize::try_from(value).ok().filter(|&bytes| bytes > 0)
            }
            "rule" => {
                let rule = u8::try_from(value).ok().and_then(Rule::from_code);
                (self.rule, self.unknown_rule) =
                    (rule.unwrap_or_default(), rule.is_none().then_some(value));
                let started = Instant::now();
                self.warm_up();
                self.clock.overhead += started.elapsed();
            }
            _ => {}
        }
        if self.table_bytes() != table_bytes {
            self.engine = None;
        }
    }

    fn play(&mut self) -> Result<String> {
        // The protocol never says which colour the program has, but black is never a stone behind.
        let board = if self.own.len() < self.other.len() {
            self.board(&self.other, &self.own, Color::White)?
        } else {
            self.board(&self.own, &self.other, Color::Black)?
        };
        // With only forbidden points left, the protocol still wants a move.
        let point = self
            .timed(|engine, stop| engine.choose(&board, Limits::NONE, stop))
            .or_else(|| board.size().points().find(|&point| !self.is_taken(point)))
            .context("the board is full")?;
        self.own.push(point);
        Ok(coordinates(board.size(), point))
    }

    fn swap2(&mut self) -> Result<String> {
        let board = self.board(&self.own, &self.other, Color::White)?;
        let count = self.own.len() + self.other.len();
        // The chooser shares its time between judging the offer and making one.
        let (step, searches) = match count {
            0 => (Step::Place { role: Role::Opener, stones: 3 }, 1),
            3 => (Step::Choose { role: Role::Chooser }, 2),
            5 => (Step::Choose { role: Role::Opener }, 1),
            _ => bail!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}"),
        };
        let moves = Vec::from_iter((0..count).map(|at| [&self.own, &self.other][at % 2][at / 2]));
        let game = Game::replay(board.rule(), board.size(), &moves)?;
        let nodes = NODES_PER_MS.saturating_mul(self.clock.budget().as_millis() as u64) / searches;
        let player = swap2::Player { nodes, error: 0 };
        let turn = self.timed(|engine, stop| {
            let mut turn = player.turn(engine, &game, step, rand::random(), stop);
            if turn.choice == Some(Choice::TakeWhite) {
                turn.stones.extend(engine.choose(&board, Limits::NONE, stop));
            }
            turn
        });
        Ok(self.play_swap2(&turn, board.size()))
    }

    /// Notes the program's turn in the opening, and returns it in the protocol's words.
    fn play_swap2(&mut self, turn: &swap2::Turn, size: Size) -> String {
        for &point in &turn.stones {
            self.add_swap2_stone(point);
        }
        match turn.choice {
            Some(Choice::TakeBlack) => return "SWAP".to_owned(),
            Some(Choice::TakeWhite) => std::mem::swap(&mut self.own, &mut self.other),
            // A `TURN` after an offer is the move of an opponent who has taken white.
            Some(Choice::AddTwo) | None => {}
        }
        Vec::from_iter(turn.stones.iter().map(|&point| coordinates(size, point))).join(" ")
    }

    /// Until colours are chosen, black's stones count as the program's own.
    fn add_swap2_stone(&mut self, point: Point) {
        if self.own.len() > self.other.len() { &mut self.other } else { &mut self.own }.push(point);
    }

    /// `INFO` cannot be answered, so an unknown rule is refused here, when a move is asked for.
    fn board(&self, black: &[Point], white: &[Point], to_move: Color) -> Result<Board> {
        if let Some(code) = self.unknown_rule {
            let known = Rule::ALL.map(|rule| format!("{} ({rule})", rule.code())).join(", ");
            bail!("rule {code} is not supported; the rules are {known}");
        }
        let (black, white, to_move) = (black.to_vec(), white.to_vec(), Some(to_move));
        Ok(Board::try_from(&Setup { black, white, to_move, rule: self.rule, size: self.size()? })?)
    }

    /// Runs one turn's work against the clock.
    fn timed<T>(&mut self, work: impl FnOnce(&mut Engine, Stop) -> T) -> T {
        let (started, budget, bytes) = (Instant::now(), self.clock.budget(), self.table_bytes());
        let engine = self.engine.get_or_insert_with(|| Engine::with_table_bytes(bytes));
        let result = work(engine, &|| started.elapsed() >= budget);
        self.clock.spend(started.elapsed());
        result
    }

    fn table_bytes(&self) -> usize {
        let by_memory = self
            .max_memory
            .map_or(usize::MAX, |bytes| bytes.saturating_sub(BASE_MEMORY).max(bytes / 64));
        let turn_ms = usize::try_from(self.clock.per_turn.max(1)).unwrap_or(usize::MAX);
        by_memory.min(turn_ms.saturating_mul(TABLE_BYTES_PER_MS)).min(Engine::MAX_TABLE_BYTES)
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

fn coordinates(size: Size, point: Point) -> String {
    let (x, y) = size.coordinates_from_top(point);
    format!("{x},{y}")
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_keeps_within_max_memory_whenever_that_is_told() {
        for place in [0, 1, 3] {
            let mut lines = vec!["START 15", "BEGIN", "RESTART", "BEGIN"];
            lines.insert(place, "INFO max_memory 10485760");
            let mut brain = Brain::default();
            for line in lines {
                brain.execute(line).unwrap();
            }
            let bytes = brain.engine.unwrap().table_bytes();
            assert!((1 << 20..=2 << 20).contains(&bytes), "{bytes}");
        }
    }

    #[test]
    fn after_adding_two_stones_it_answers_a_turn_as_black() {
        let mut brain = Brain::default();
        for line in ["INFO timeout_turn 0", "START 15"] {
            brain.execute(line).unwrap();
        }
        let points = |text: &str| Vec::from_iter(text.split(' ').map(|it| it.parse().unwrap()));
        points("g8 a15 h8").into_iter().for_each(|point| brain.add_swap2_stone(point));
        let turn = swap2::Turn { choice: Some(Choice::AddTwo), stones: points("o15 i8") };
        assert_eq!(brain.play_swap2(&turn, Size::STANDARD), "14,0 8,7");
        brain.execute("TURN 0,14").unwrap();
        assert_eq!((&brain.own[..3], brain.other), (&points("g8 h8 i8")[..], points("a15 o15 a1")));
    }
}
