use serde::{Deserialize, Serialize};
use sheepfold_gomoku::{Color, Game, MoveError, Opponent, Outcome, Point, Rule};
use ts_rs::TS;

use super::GomokuError;
use crate::error::Result;

/// Names one game, so that a late command cannot land on the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "GomokuGameId")]
pub struct GameId(pub u32);

/// What the player chooses before a game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[ts(rename = "GomokuSetup")]
pub struct Setup {
    #[serde(default)]
    pub rule: Rule,
    /// `None` for two people on one device.
    pub opponent: Option<Opponent>,
    /// The player's stones against the computer.
    #[serde(default)]
    pub color: Color,
}

impl Default for Setup {
    fn default() -> Self {
        Self { rule: Rule::default(), opponent: Some(Opponent::Beginner), color: Color::Black }
    }
}

/// A game, with what the app knows about it beyond the rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    pub id: GameId,
    pub game: Game,
    pub opponent: Option<Opponent>,
    pub color: Color,
    /// Chooses the computer's opening and its mistakes.
    pub seed: u64,
    /// Its result goes into the statistics: it began as a new game, and has had no other.
    pub ranked: bool,
    /// A hint was given, or a move taken back.
    pub aided: bool,
    /// The computer thinks only while someone is looking.
    #[serde(skip)]
    pub on_screen: bool,
}

impl Session {
    pub fn new(game: Game, Setup { opponent, color, .. }: Setup, seed: u64) -> Self {
        let id = GameId::default();
        Self { id, game, opponent, color, seed, ranked: true, aided: false, on_screen: true }
    }

    pub fn setup(&self) -> Setup {
        Setup { rule: self.game.rule(), opponent: self.opponent, color: self.color }
    }

    /// The computer, if the next move is its own.
    pub fn thinker(&self) -> Option<Opponent> {
        self.opponent.filter(|_| self.game.outcome().is_none() && self.game.to_move() != self.color)
    }

    pub fn check_players_turn(&self) -> Result<()> {
        match (self.game.outcome(), self.thinker()) {
            (Some(_), _) => Err(MoveError::GameOver.into()),
            (None, Some(_)) => Err(GomokuError::OutOfTurn.into()),
            (None, None) => Ok(()),
        }
    }

    pub fn place(&mut self, point: Point) -> Result<()> {
        self.check_players_turn()?;
        Ok(self.game.play(point)?)
    }

    /// The computer's opening stone is not the player's to take back.
    pub fn can_undo(&self) -> bool {
        let computer_opened = self.opponent.is_some() && self.color == Color::White;
        self.is_resigned() || self.game.moves().len() > usize::from(computer_opened)
    }

    /// Takes back a resignation, or else the player's last move with the computer's answer to it.
    pub fn undo(&mut self) -> Result<()> {
        if !self.can_undo() {
            return Err(GomokuError::NoMoveToUndo.into());
        }
        let was_resigned = self.is_resigned();
        self.ranked &= self.game.outcome().is_none();
        self.aided = true;
        self.game.undo();
        if !was_resigned && self.thinker().is_some() {
            self.game.undo();
        }
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        if !self.game.redo() {
            return Err(GomokuError::NoMoveToRedo.into());
        }
        if self.thinker().is_some() {
            self.game.redo();
        }
        Ok(())
    }

    /// The player resigns, or of two players the one to move.
    pub fn resign(&mut self) -> Result<()> {
        let loser = if self.opponent.is_some() { self.color } else { self.game.to_move() };
        Ok(self.game.resign(loser)?)
    }

    fn is_resigned(&self) -> bool {
        matches!(self.game.outcome(), Some(Outcome::Resignation { .. }))
    }
}
