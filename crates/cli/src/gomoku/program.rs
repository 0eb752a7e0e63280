//! A running Gomocup program, seen from the manager's side.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use sheepfold_gomoku::{Color, Game, Point};

const START_TIME: Duration = Duration::from_secs(10);
const EXIT_TIME: Duration = Duration::from_millis(500);
const LONGEST_LINE: u64 = 1 << 16;
/// Lines that a program may print at any time, and that answer nothing.
const REMARKS: [&str; 3] = ["MESSAGE", "DEBUG", "UNKNOWN"];

pub struct Program {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    has_moved: bool,
}

impl Program {
    /// Starts the program for one game.
    pub fn start(path: &Path, game: &Game, turn_ms: u32) -> Result<Self> {
        let mut child = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && sender.send(sheepfold_text::decode(&line, None).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });

        let mut program = Self { child, input, lines, has_moved: false };
        let reply = program.ask(&format!("START {}", game.size()), START_TIME)?;
        ensure!(reply == "OK", "answered START with {}", quoted(&reply));
        let rule = game.rule().code();
        program.tell(&format!(
            "INFO timeout_turn {turn_ms}\nINFO timeout_match 0\nINFO rule {rule}"
        ))?;
        Ok(program)
    }

    /// Asks for a move in `game`, where it is this program's turn.
    pub fn choose(&mut self, game: &Game, time: Duration) -> Result<Point> {
        let size = game.size();
        let written = |point: &Point| {
            let (x, y) = size.coordinates_from_top(*point);
            format!("{x},{y}")
        };
        let question = match game.moves().last() {
            Some(last) if self.has_moved => format!("TURN {}", written(last)),
            Some(_) => {
                let owner = |index| if Color::after(index) == game.to_move() { 1 } else { 2 };
                let stones = game
                    .moves()
                    .iter()
                    .enumerate()
                    .map(|(i, point)| format!("{},{}\n", written(point), owner(i)));
                format!("BOARD\n{}DONE", stones.collect::<String>())
            }
            None => "BEGIN".to_owned(),
        };
        self.has_moved = true;
        let reply = self.ask(&question, time)?;
        let parse = |(x, y): (&str, &str)| {
            size.point_from_top(x.trim().parse().ok()?, y.trim().parse().ok()?)
        };
        reply
            .split_once(',')
            .and_then(parse)
            .with_context(|| format!("answered {} in place of a move", quoted(&reply)))
    }

    fn tell(&mut self, text: &str) -> Result<()> {
        // Not the pipe's own error, which would pass for this program's reader having left.
        ensure!(self.input.write_all(format!("{text}\n").as_bytes()).is_ok(), "exited");
        Ok(())
    }

    fn ask(&mut self, question: &str, time: Duration) -> Result<String> {
        self.tell(question)?;
        let deadline = Instant::now() + time;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.lines.recv_timeout(left) {
                Ok(line)
                    if line.is_empty() || REMARKS.iter().any(|remark| line.starts_with(remark)) => {
                }
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => bail!("exited"),
            }
        }
        bail!("ran out of time")
    }
}

/// The start of a reply, for a message. `Debug` alone ignores a precision.
fn quoted(reply: &str) -> String {
    format!("{:?}", format!("{reply:.60}"))
}

impl Drop for Program {
    fn drop(&mut self) {
        // Whatever it answers, or if it has gone already, it is stopped next.
        self.ask("END", EXIT_TIME).ok();
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_reply_is_cut_short() {
        assert_eq!(quoted(&"x".repeat(3_000)), format!("\"{}\"", "x".repeat(60)));
    }
}
