//! Attempts at "win in N" puzzles. Only which ones are solved is saved.

use std::collections::BTreeSet;

use serde::Serialize;
use sheepfold_gomoku::puzzle::{self, Answer, Puzzle};
use sheepfold_gomoku::{Game, MoveError, Point};
use ts_rs::TS;

use super::view::GomokuPosition;
use crate::game::GameError;

/// They are the first of the set.
pub const CLASSIC_PUZZLES: usize = 72;

#[derive(Clone, Debug)]
pub struct PuzzleAttempt {
    pub puzzle: &'static Puzzle,
    pub game: Game,
    /// The moves that the win still takes.
    win_in: u8,
}

#[derive(Debug, Serialize, TS)]
pub struct PuzzleCard {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    pub solved: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    pub puzzle: Puzzle,
    pub position: GomokuPosition,
    pub win_in: u8,
    /// What came of the move just tried.
    pub answer: Option<Answer>,
}

impl PuzzleAttempt {
    pub fn start(id: String) -> Result<Self, GameError> {
        let puzzle = puzzle::find(&id).ok_or(GameError::UnknownLevel { id })?;
        Ok(Self { puzzle, game: puzzle.game(), win_in: puzzle.win_in })
    }

    /// A move that keeps the win is played and answered. Any other leaves the board as it was.
    pub fn try_move(&mut self, point: Point, stop: &dyn Fn() -> bool) -> Result<Answer, MoveError> {
        let answer = puzzle::attempt(self.puzzle.goal, &mut self.game, point, stop)?;
        if let Answer::OnTrack { win_in, .. } = answer {
            self.win_in = win_in;
        }
        Ok(answer)
    }

    pub fn view(&self, answer: Option<Answer>) -> PuzzleView {
        let (puzzle, position) = (self.puzzle.clone(), GomokuPosition::of(&self.game));
        PuzzleView { puzzle, position, win_in: self.win_in, answer }
    }
}

pub fn classic_puzzles() -> &'static [Puzzle] {
    &puzzle::all()[..CLASSIC_PUZZLES]
}

pub fn cards(solved: &BTreeSet<String>) -> Vec<PuzzleCard> {
    let card = |puzzle: &Puzzle| PuzzleCard {
        puzzle: puzzle.clone(),
        solved: solved.contains(&puzzle.id),
    };
    classic_puzzles().iter().map(card).collect()
}
