//! A Gomoku puzzle: one of the set, or the turning point of a game that was lost.

use serde::{Deserialize, Serialize};
use sheepfold_gomoku::puzzle::{self, Answer, Goal, Theme};
use sheepfold_gomoku::{Color, Game, MoveError, Point, Rule, Stop};
use ts_rs::TS;

use super::attempt::{Attempt, Puzzle};
use super::track::Track;
use super::view::AttemptView;
use crate::game::GameError;
use crate::gomoku::GomokuPosition;

/// It holds the whole position, so that it outlasts any change to the set.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GomokuPuzzle {
    /// Its id and its rating, if it is of the set.
    listed: Option<(String, u16)>,
    theme: Theme,
    game: Game,
    /// How many of the game's actions come before the puzzle.
    start: usize,
    /// The moves that the win takes from the start, and from here.
    length: u8,
    win_in: u8,
    /// A move that was made and not yet judged. It is saved, so that closing the app cannot take it back.
    pending: Option<Point>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GomokuPuzzleView {
    attempt: AttemptView,
    /// `None` for a position from the player's own game.
    id: Option<String>,
    goal: Goal,
    rule: Rule,
    player: Color,
    position: GomokuPosition,
    win_in: u8,
    solved: bool,
    /// The move to try again, since the app was closed before it was judged.
    pending: Option<Point>,
    /// What came of the move just tried.
    answer: Option<Answer>,
}

#[derive(Debug, Serialize, TS)]
pub struct GomokuPuzzleHint {
    #[serde(flatten)]
    pub view: GomokuPuzzleView,
    pub point: Point,
}

#[derive(Debug, Serialize, TS)]
pub struct GomokuPuzzleSolution {
    #[serde(flatten)]
    pub view: GomokuPuzzleView,
    /// Both sides' moves from the position shown.
    pub line: Vec<Point>,
}

impl From<&puzzle::Puzzle> for GomokuPuzzle {
    fn from(listed: &puzzle::Puzzle) -> Self {
        let unlisted = Self::unlisted(listed.game(), listed.theme, listed.win_in);
        Self { listed: Some((listed.id.clone(), listed.rating)), ..unlisted }
    }
}

impl GomokuPuzzle {
    pub fn unlisted(game: Game, theme: Theme, win_in: u8) -> Self {
        let start = game.actions().len();
        Self { listed: None, theme, start, game, length: win_in, win_in, pending: None }
    }

    pub fn id(&self) -> Option<&str> {
        self.listed.as_ref().map(|(id, _)| id.as_str())
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_solved(&self) -> bool {
        match self.theme.goal() {
            Goal::Win => self.game.outcome().is_some(),
            Goal::Defend => self.game.actions().len() > self.start,
        }
    }

    /// Makes this the move to be judged next, unless one is waiting already. Returns that move.
    pub fn submit(&mut self, point: Point) -> Result<Point, MoveError> {
        if self.is_solved() {
            return Err(MoveError::GameOver);
        }
        // As in a game, a tap on a forbidden point is refused, and so is no miss.
        self.game.board().check(point)?;
        Ok(*self.pending.get_or_insert(point))
    }

    /// A right move is played and answered. Any other leaves the board as it was.
    pub fn try_move(&mut self, point: Point, stop: Stop) -> Result<Answer, MoveError> {
        let point = self.submit(point)?;
        self.pending = None;
        let answer = puzzle::attempt(self.theme.goal(), &mut self.game, point, stop)?;
        if let Answer::OnTrack { win_in, .. } = answer {
            self.win_in = win_in;
        }
        Ok(answer)
    }

    pub fn hint(&self, stop: Stop) -> Option<Point> {
        (!self.is_solved()).then(|| puzzle::hint(self.theme.goal(), &self.game, stop))?
    }

    /// The line from here. Where there is none, the puzzle goes back to its start for it.
    pub fn solve(&mut self, stop: Stop) -> Vec<Point> {
        let line = |of: &Self| puzzle::solution(of.theme.goal(), &of.game, stop);
        let from_here = (!self.is_solved()).then(|| line(self)).flatten();
        from_here.unwrap_or_else(|| {
            *self = self.restarted();
            line(self).unwrap_or_default()
        })
    }

    fn first_position(&self) -> Game {
        self.game.rewound(self.start)
    }
}

impl Puzzle for GomokuPuzzle {
    fn rating(&self) -> Option<u16> {
        self.listed.as_ref().map(|&(_, rating)| rating)
    }

    fn restarted(&self) -> Self {
        Self { game: self.first_position(), win_in: self.length, pending: None, ..self.clone() }
    }

    fn is_same(&self, other: &Self) -> bool {
        self.first_position().actions() == other.first_position().actions()
    }
}

impl GomokuPuzzleView {
    pub fn of(track: &Track<GomokuPuzzle>, answer: Option<Answer>) -> Result<Self, GameError> {
        let attempt @ Attempt { puzzle, .. } = track.active(None)?;
        Ok(Self {
            attempt: track.view(attempt),
            id: puzzle.id().map(String::from),
            goal: puzzle.theme.goal(),
            rule: puzzle.game.rule(),
            player: puzzle.first_position().to_move(),
            position: GomokuPosition::of(&puzzle.game),
            win_in: puzzle.win_in,
            solved: puzzle.is_solved(),
            pending: puzzle.pending,
            answer,
        })
    }
}
