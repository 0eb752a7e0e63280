//! Files of self-play games, on 15×15.
//!
//! A move is two bytes: its point, counted along the rows from `a1`, and the mover's score before
//! it, in sixteenths of a logit. A score of -128 marks a move that was drawn at random, and a point
//! of 255 ends a game, with Gomocup's number for its rule.

use anyhow::{Context, Result, bail, ensure};
use sheepfold_gomoku::engine::Score;
use sheepfold_gomoku::{Point, Rule, Size};

const LINES: u8 = Size::STANDARD.lines();
const END: u8 = u8::MAX;
const UNSCORED: i8 = i8::MIN;
const STEPS_PER_LOGIT: f32 = 16.0;

#[derive(Debug, PartialEq)]
pub struct ScoredGame {
    pub rule: Rule,
    pub moves: Vec<Move>,
}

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

pub fn write(game: &ScoredGame) -> Vec<u8> {
    let bytes = |&Move { point, score }| [point.row() * LINES + point.column(), score as u8];
    game.moves.iter().map(bytes).chain([[END, game.rule.code()]]).flatten().collect()
}

pub fn read(bytes: &[u8]) -> Result<Vec<ScoredGame>> {
    const CUT_SHORT: &str = "the file does not end with a game";
    let (pairs, odd_byte) = bytes.as_chunks();
    ensure!(odd_byte.is_empty() && !pairs.is_empty(), CUT_SHORT);
    let read_move = |&[at, score]: &[u8; 2]| {
        let point = Point::new(at % LINES, at / LINES).filter(|&at| Size::STANDARD.contains(at));
        Ok(Move { point: point.context("a move is off the board")?, score: score as i8 })
    };
    let read_game = |pairs: &[[u8; 2]]| {
        let [moves @ .., [END, rule]] = pairs else { bail!(CUT_SHORT) };
        let rule = Rule::from_code(*rule).context("a game has an unknown rule")?;
        Ok(ScoredGame { rule, moves: moves.iter().map(read_move).collect::<Result<_>>()? })
    };
    pairs.split_inclusive(|&[at, _]| at == END).map(read_game).collect()
}
