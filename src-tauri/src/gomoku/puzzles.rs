//! Attempts at "win in N" puzzles. Only which ones are solved is saved.

use std::collections::BTreeSet;

use serde::Serialize;
use sheepfold_gomoku::puzzle::{self, Answer, Puzzle};
use sheepfold_gomoku::{Game, Point};
use ts_rs::TS;

use super::play::Hint;
use super::view::Position;
use crate::epoch::Watch;
use crate::error::{Error, Result};
use crate::state::{Saved, Sheepfold};

#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: &'static Puzzle,
    game: Game,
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
    pub position: Position,
    pub win_in: u8,
    /// What came of the move just tried.
    pub answer: Option<Answer>,
}

impl Attempt {
    fn view(&self, answer: Option<Answer>) -> PuzzleView {
        let (puzzle, position) = (self.puzzle.clone(), Position::of(&self.game));
        PuzzleView { puzzle, position, win_in: self.win_in, answer }
    }
}

pub fn cards(solved: &BTreeSet<String>) -> Vec<PuzzleCard> {
    let card = |puzzle: &Puzzle| PuzzleCard {
        puzzle: puzzle.clone(),
        solved: solved.contains(&puzzle.id),
    };
    puzzle::all().iter().map(card).collect()
}

pub fn start(app: &Sheepfold, id: String) -> Result<PuzzleView> {
    let puzzle = puzzle::find(&id).ok_or(Error::UnknownLevel { id })?;
    let attempt = Attempt { puzzle, game: puzzle.game(), win_in: puzzle.win_in };
    Ok(app.remember(|progress| {
        app.gomoku_position.advance();
        progress.gomoku.attempt.insert(attempt).view(None)
    }))
}

/// A move that keeps the win is played and answered. Any other leaves the board as it was.
pub fn try_move(app: &Sheepfold, point: Point) -> Result<Saved<PuzzleView>> {
    let (mut attempt, watch) = snapshot(app)?;
    let answer = puzzle::attempt(&mut attempt.game, point, &|| watch.is_stale())?;
    app.change(|progress| {
        watch.check()?;
        app.gomoku_position.advance();
        match answer {
            Answer::Solved => _ = progress.gomoku.solved.insert(attempt.puzzle.id.clone()),
            Answer::OnTrack { win_in, .. } => attempt.win_in = win_in,
            Answer::Wrong { .. } | Answer::Stopped => {}
        }
        Ok(progress.gomoku.attempt.insert(attempt).view(Some(answer)))
    })
}

pub fn hint(app: &Sheepfold) -> Result<Hint> {
    let (attempt, watch) = snapshot(app)?;
    let advice = puzzle::hint(&attempt.game, &|| watch.is_stale());
    watch.check()?;
    advice.map(|point| Hint { point }).ok_or(Error::NoWinningLine)
}

fn snapshot(app: &Sheepfold) -> Result<(Attempt, Watch<'_>)> {
    app.read(|progress| {
        Ok((progress.gomoku.attempt.clone().ok_or(Error::NoGame)?, app.gomoku_position.watch()))
    })
}
