//! "Win in N" puzzles, and the defender who answers an attempt at one.

use std::sync::LazyLock;

use serde::Serialize;
use ts_rs::TS;

use crate::engine::solver::{Attacks, Defence, Solver};
use crate::{Color, Game, MoveError, Point, Rule, Size, Stop};

/// A slower win than the puzzle's own still counts, if this many moves and positions prove it.
const LONGEST_WIN: u8 = 20;
const NODES: u64 = 800_000;

/// A freestyle position in which the side to move can force five.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GomokuPuzzle")]
pub struct Puzzle {
    /// Such as `win3-07`.
    pub id: String,
    /// The fewest moves that force the win against any defence, the five included.
    pub win_in: u8,
    pub to_move: Color,
    #[serde(skip)]
    start: Game,
}

impl Puzzle {
    /// The game so far. An attempt plays on from it through [`attempt`].
    pub fn game(&self) -> Game {
        self.start.clone()
    }

    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let (id, win_in) = (words.next()?.to_owned(), words.next()?.parse().ok()?);
        let moves = words.map(str::parse).collect::<Result<Vec<Point>, _>>().ok()?;
        let start = Game::replay(Rule::Freestyle, Size::STANDARD, &moves).ok()?;
        Some(Self { id, win_in, to_move: start.to_move(), start })
    }
}

/// Every puzzle, the shortest first.
pub fn all() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        include_str!("../data/puzzles.txt").lines().filter_map(Puzzle::parse).collect()
    });
    &PUZZLES
}

pub fn find(id: &str) -> Option<&'static Puzzle> {
    all().iter().find(|puzzle| puzzle.id == id)
}

/// What came of a move in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "PuzzleAnswer")]
pub enum Answer {
    /// The move made five.
    Solved,
    /// The move keeps the win. `defence` holds out longest, and `win_in` more moves beat it.
    OnTrack { defence: Point, win_in: u8 },
    /// No forced win was found after `refutation`.
    Wrong { refutation: Option<Point> },
    /// The caller stopped the solver before it could tell.
    Stopped,
}

/// Tries `point` for the side to move. If it keeps the forced win, it and the best defence are
/// played; otherwise `game` stays as it was.
pub fn attempt(game: &mut Game, point: Point, stop: Stop) -> Result<Answer, MoveError> {
    let mut tried = game.clone();
    tried.play(point)?;
    let answer = if tried.winner().is_some() {
        Answer::Solved
    } else {
        match Solver::new(tried.board(), NODES, stop)
            .best_defence(Attacks::ThreatsOrShort, LONGEST_WIN)
        {
            (Defence::Delays(cell, win_in), _) => {
                tried.play(cell.point())?;
                Answer::OnTrack { defence: cell.point(), win_in }
            }
            (_, Err(_)) if stop() => return Ok(Answer::Stopped),
            (Defence::Holds(cell), _) => {
                return Ok(Answer::Wrong { refutation: cell.map(|cell| cell.point()) });
            }
        }
    };
    *game = tried;
    Ok(answer)
}

/// The next move of the shortest win found for the side to move.
pub fn hint(game: &Game, stop: Stop) -> Option<Point> {
    if game.outcome().is_some() {
        return None;
    }
    let (_, cell) = Solver::new(game.board(), NODES, stop)
        .shortest(Attacks::ThreatsOrShort, LONGEST_WIN)
        .ok()??;
    Some(cell.point())
}
