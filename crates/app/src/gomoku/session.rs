use serde::{Deserialize, Serialize};
use serde_json::json;
use sheepfold_gomoku::{Color, Game, MoveError, Opponent, Outcome, Point, Rule};
use ts_rs::TS;

use super::error::{GomokuError, Result};
use super::similarity::passes_through;
use crate::game::GameId;
use crate::storage::FileId;

/// What the player chooses before a game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct GomokuSetup {
    #[serde(default)]
    pub rule: Rule,
    /// `None` for two people on one device.
    pub opponent: Option<Opponent>,
    /// The player's stones against the computer.
    #[serde(default)]
    pub color: Color,
}

impl Default for GomokuSetup {
    fn default() -> Self {
        Self { rule: Rule::default(), opponent: Some(Opponent::Beginner), color: Color::Black }
    }
}

/// A game, with what the app knows about it beyond the rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GomokuSession {
    pub id: GameId,
    pub game: Game,
    pub opponent: Option<Opponent>,
    pub color: Color,
    /// Chooses the computer's opening and its mistakes. It is short, since programs that
    /// re-indent JSON round longer numbers.
    pub seed: u32,
    /// Its result goes into the statistics: it began as a new game, and has had no other.
    pub ranked: bool,
    /// A hint was given, a move taken back, or the position reviewed.
    pub aided: bool,
    /// The result that was counted, once Undo has taken it back.
    #[serde(default)]
    counted: Option<CountedResult>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct CountedResult {
    ending: FileId,
    aided: bool,
}

impl GomokuSession {
    pub fn new(game: Game, GomokuSetup { opponent, color, .. }: GomokuSetup, seed: u32) -> Self {
        let id = GameId::default();
        Self { id, game, opponent, color, seed, ranked: true, aided: false, counted: None }
    }

    pub fn setup(&self) -> GomokuSetup {
        GomokuSetup { rule: self.game.rule(), opponent: self.opponent, color: self.color }
    }

    /// Names this game together with the way in which it has ended. `None` while it goes on.
    pub fn ending_id(&self) -> Option<FileId> {
        let winner = self.game.outcome()?.winner();
        let crc = |json: serde_json::Value| u64::from(crc32fast::hash(json.to_string().as_bytes()));
        let game = crc(json!([self.id, self.seed]));
        Some(FileId(game << 32 | crc(json!([self.game.actions(), winner]))))
    }

    /// Whether the game as it now stands is in the statistics, and whether as an aided one. Undo
    /// and Redo come back to the result that was counted.
    pub fn ranked_and_aided(&self) -> (bool, bool) {
        match self.counted.filter(|counted| Some(counted.ending) == self.ending_id()) {
            Some(counted) => (true, counted.aided),
            None => (self.ranked, self.aided),
        }
    }

    /// Makes it a game that is never counted.
    pub fn unranked(self) -> Self {
        Self { ranked: false, ..self }
    }

    /// Notes that the engine's view of `record` is being shown.
    pub fn note_review(&mut self, record: &Game) {
        self.aided |= self.game.outcome().is_none() && passes_through(record, &self.game);
    }

    /// The computer, if the next move is its own.
    pub fn computer_to_move(&self) -> Option<Opponent> {
        self.opponent.filter(|_| self.game.outcome().is_none() && self.game.to_move() != self.color)
    }

    pub fn check_players_turn(&self) -> Result<()> {
        match (self.game.outcome(), self.computer_to_move()) {
            (Some(_), _) => Err(MoveError::GameOver.into()),
            (None, Some(_)) => Err(GomokuError::OutOfTurn),
            (None, None) => Ok(()),
        }
    }

    pub fn place(&mut self, point: Point) -> Result<()> {
        self.check_players_turn()?;
        Ok(self.game.play(point)?)
    }

    /// The computer's opening stone is not the player's to take back.
    pub fn can_undo(&self) -> bool {
        let computer_opened = self.opponent.is_some() && self.color != self.game.setup().to_move;
        self.is_resigned() || self.game.actions().len() > usize::from(computer_opened)
    }

    /// Takes back a resignation, or else the player's last move with the computer's answer to it.
    pub fn undo(&mut self) -> Result<()> {
        if !self.can_undo() {
            return Err(GomokuError::NoMoveToUndo);
        }
        let was_resigned = self.is_resigned();
        if let Some(ending) = self.ending_id().filter(|_| self.ranked) {
            (self.ranked, self.counted) =
                (false, Some(CountedResult { ending, aided: self.aided }));
        }
        self.aided = true;
        self.game.undo();
        if !was_resigned && self.computer_to_move().is_some() {
            self.game.undo();
        }
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        if !self.game.redo() {
            return Err(GomokuError::NoMoveToRedo);
        }
        if self.computer_to_move().is_some() {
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
