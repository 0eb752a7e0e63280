//! A game is its moves; the board and the result follow from them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Color, Foul, MoveError, Point, Rule, Size};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "GomokuOutcome")]
pub enum Outcome {
    Five {
        winner: Color,
        line: Vec<Point>,
    },
    Resignation {
        winner: Color,
    },
    /// Black played a forbidden move, as only a record or a match allows. White wins.
    Foul {
        point: Point,
        foul: Foul,
    },
    /// The side to move has nowhere to play.
    Draw,
}

impl Outcome {
    pub fn winner(&self) -> Option<Color> {
        match self {
            Self::Five { winner, .. } | Self::Resignation { winner } => Some(*winner),
            Self::Foul { .. } => Some(Color::White),
            Self::Draw => None,
        }
    }
}

/// A game in progress or finished. It is saved as its moves, and loading replays them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Game {
    board: Board,
    moves: Vec<Point>,
    /// Moves taken back, the next to redo last.
    undone: Vec<Point>,
    outcome: Option<Outcome>,
}

impl Game {
    pub fn new(rule: Rule, size: Size) -> Self {
        Self { board: Board::new(rule, size), moves: Vec::new(), undone: Vec::new(), outcome: None }
    }

    /// Plays `moves` as a record has them: see [`Self::play_or_forfeit`].
    pub fn replay(rule: Rule, size: Size, moves: &[Point]) -> Result<Self, MoveError> {
        let mut game = Self::new(rule, size);
        moves.iter().try_for_each(|&point| game.play_or_forfeit(point))?;
        Ok(game)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rule(&self) -> Rule {
        self.board.rule()
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn to_move(&self) -> Color {
        self.board.to_move()
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn winner(&self) -> Option<Color> {
        self.outcome()?.winner()
    }

    /// Plays for the side to move. A refused move changes nothing.
    pub fn play(&mut self, point: Point) -> Result<(), MoveError> {
        self.check_in_progress()?;
        self.board.check(point)?;
        self.play_or_forfeit(point)
    }

    /// Like [`Self::play`], except that a forbidden move stands and loses, as in a match.
    pub fn play_or_forfeit(&mut self, point: Point) -> Result<(), MoveError> {
        self.check_in_progress()?;
        let foul = match self.board.check(point) {
            Ok(()) => None,
            Err(MoveError::Forbidden { foul, .. }) => Some(foul),
            Err(error) => return Err(error),
        };
        let mover = self.to_move();
        self.board.put(point.into());
        self.moves.push(point);
        // Repeating the move that was taken back keeps the rest of that line for redo.
        if self.undone.pop() != Some(point) {
            self.undone.clear();
        }
        self.outcome = if let Some(foul) = foul {
            Some(Outcome::Foul { point, foul })
        } else if let Some(line) = self.board.winning_line(point) {
            Some(Outcome::Five { winner: mover, line })
        } else {
            self.board.legal_moves().next().is_none().then_some(Outcome::Draw)
        };
        Ok(())
    }

    pub fn resign(&mut self, loser: Color) -> Result<(), MoveError> {
        self.check_in_progress()?;
        self.undone.clear();
        self.outcome = Some(Outcome::Resignation { winner: !loser });
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty() || self.resigned().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back a resignation, or else the last move. Returns whether there was either.
    pub fn undo(&mut self) -> bool {
        if let Some(Outcome::Resignation { .. }) = self.outcome.take() {
            return true;
        }
        let Some(point) = self.moves.pop() else { return false };
        self.board.take_back(point.into());
        self.undone.push(point);
        true
    }

    /// Plays the move last taken back. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.undone.last().copied().is_some_and(|point| self.play_or_forfeit(point).is_ok())
    }

    /// The game as it stood after its first `count` moves, to look at or to play on from.
    pub fn rewound(&self, count: usize) -> Self {
        let mut game = self.clone();
        while (game.moves.len() > count || game.resigned().is_some()) && game.undo() {}
        game.undone.clear();
        game
    }

    fn resigned(&self) -> Option<Color> {
        match self.outcome {
            Some(Outcome::Resignation { winner }) => Some(!winner),
            _ => None,
        }
    }

    fn check_in_progress(&self) -> Result<(), MoveError> {
        if self.outcome.is_some() { Err(MoveError::GameOver) } else { Ok(()) }
    }
}

/// Raised whenever a change of rules could give saved moves another meaning.
const RULES_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    rule: Rule,
    size: Size,
    moves: Vec<Point>,
    #[serde(default)]
    undone: Vec<Point>,
    #[serde(default)]
    resigned: Option<Color>,
}

impl From<Game> for Saved {
    fn from(game: Game) -> Self {
        let (rule, size, resigned) = (game.rule(), game.size(), game.resigned());
        Self {
            version: RULES_VERSION,
            rule,
            size,
            moves: game.moves,
            undone: game.undone,
            resigned,
        }
    }
}

impl TryFrom<Saved> for Game {
    type Error = Box<dyn std::error::Error>;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        if saved.version != RULES_VERSION {
            return Err(format!("saved under unknown rules, version {}", saved.version).into());
        }
        let mut game = Self::replay(saved.rule, saved.size, &saved.moves)?;
        saved.undone.iter().rev().try_for_each(|&point| game.play_or_forfeit(point))?;
        for _ in &saved.undone {
            game.undo();
        }
        if let Some(loser) = saved.resigned {
            game.resign(loser)?;
        }
        Ok(game)
    }
}
