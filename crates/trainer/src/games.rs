//! Files of self-play games: freestyle, on 15×15.
//!
//! A move is two bytes: its point, counted along the rows from `a1`, and the mover's score before
//! it, in sixteenths of a logit. A score of -128 marks a move that was drawn at random, and a point
//! of 255 ends a game.

use anyhow::{Context, Result, ensure};
use sheepfold_gomoku::engine::Score;
use sheepfold_gomoku::{Point, Size};

const LINES: u8 = Size::STANDARD.lines();
const END: [u8; 2] = [u8::MAX, 0];
const UNSCORED: i8 = i8::MIN;
const STEPS_PER_LOGIT: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub point: Point,
    score: i8,
}

impl Move {
    pub fn random(point: Point) -> Self {
        Self { point, score: UNSCORED }
    }

    pub fn searched(point: Point, score: Score) -> Self {
        Self { point, score: ((score.logit() * STEPS_PER_LOGIT).round() as i8).max(-i8::MAX) }
    }

    /// The search's view of the mover's chance. `None` for a random move.
    pub fn logit(self) -> Option<f32> {
        (self.score != UNSCORED).then(|| f32::from(self.score) / STEPS_PER_LOGIT)
    }

    /// Whether the search saw the game as won or lost.
    pub fn is_decided(self) -> bool {
        self.score.unsigned_abs() == i8::MAX.unsigned_abs()
    }
}

pub fn write(game: &[Move]) -> Vec<u8> {
    let bytes = |&Move { point, score }| [point.row() * LINES + point.column(), score as u8];
    game.iter().map(bytes).chain([END]).flatten().collect()
}

pub fn read(bytes: &[u8]) -> Result<Vec<Vec<Move>>> {
    let (pairs, odd_byte) = bytes.as_chunks();
    ensure!(odd_byte.is_empty() && pairs.last() == Some(&END), "the file does not end with a game");
    let read_move = |&[at, score]: &[u8; 2]| {
        let point = Point::new(at % LINES, at / LINES).filter(|&at| Size::STANDARD.contains(at));
        Ok(Move { point: point.context("a move is off the board")?, score: score as i8 })
    };
    let games = pairs[..pairs.len() - 1].split(|pair| *pair == END);
    games.map(|game| game.iter().map(read_move).collect()).collect()
}
