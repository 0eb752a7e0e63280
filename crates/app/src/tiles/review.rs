//! Looking back over a finished game: where it was lost, and how it could have been won.

use serde::Serialize;
use sheepfold_tiles::hint::HintPlan;
use sheepfold_tiles::review::{self, Cause, Chance};
use sheepfold_tiles::{Difficulty, Event, Game, Move, Refusal, Status, TileId, Tool, View};
use ts_rs::TS;

use super::error::TilesError;
use super::origin::Origin;
use super::session::TileSession;
use crate::game::GameError;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// Each move of the game: the tool used, or `None` for a pick.
    pub moves: Vec<Option<Tool>>,
    pub chances: Vec<Chance>,
    pub turning: Option<TurningPoint>,
    pub can_step_back: bool,
}

/// The decision that lost the game. Its winning line stays in Rust until it is asked for.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TurningPoint {
    /// How many moves had been made.
    pub moves: usize,
    pub cause: Cause,
    pub line_length: usize,
}

/// One step of a timeline.
#[derive(Debug, Serialize, TS)]
pub struct Frame {
    pub view: View,
    /// What the move that led here did.
    pub events: Vec<Event>,
    /// The tile picked next.
    pub next: Option<TileId>,
    /// The picks of a winning line that are numbered on the board.
    pub steps: Vec<TileId>,
}

impl Review {
    pub fn of(session: &TileSession, found: &review::Review) -> Self {
        let turning = found.turning.as_ref().map(|turning| TurningPoint {
            moves: turning.moves,
            cause: turning.cause,
            line_length: session
                .game
                .after(turning.moves)
                .position()
                .moves_for(&turning.line)
                .len(),
        });
        Self {
            moves: session.game.moves().iter().map(Move::tool).collect(),
            chances: found.chances.clone(),
            turning,
            can_step_back: session.unlucky_moment(found).is_some(),
        }
    }
}

impl Frame {
    /// `game` after the first `step` of `moves`.
    pub fn after(mut game: Game, moves: &[Move], step: usize) -> Result<Self, Refusal> {
        let mut events = Vec::new();
        for made in moves.iter().take(step) {
            events = game.apply(made.clone())?;
        }
        let next = match moves.get(step) {
            Some(Move::Pick(id)) => Some(*id),
            _ => None,
        };
        Ok(Self { view: game.view(), events, next, steps: Vec::new() })
    }

    /// The winning line after `step` moves. What is left of the better plan is numbered, and after
    /// that each next triple.
    pub fn of_win(
        played: &Game,
        turning: &review::TurningPoint,
        step: usize,
    ) -> Result<Self, Refusal> {
        let planned = if let Cause::Mistake(better) = turning.cause { better.picks } else { 0 };
        Self::of_line(played.after(turning.moves), &turning.line, planned, step)
    }

    /// `game` after `step` moves of a line, whose first `planned` picks are one plan.
    pub fn of_line(
        mut game: Game,
        line: &[TileId],
        planned: usize,
        step: usize,
    ) -> Result<Self, Refusal> {
        let (mut picks, mut events) = (0, Vec::new());
        for made in game.position().moves_for(line).into_iter().take(step) {
            events = game.apply(made)?;
            picks += Event::count_picks(&events);
        }
        let rest = line.get(picks..).unwrap_or_default();
        let steps = match line.get(picks..planned) {
            Some(plan) if !plan.is_empty() => plan.to_vec(),
            _ => next_triple(&game, rest),
        };
        Ok(Self { view: game.view(), events, next: rest.first().copied(), steps })
    }
}

impl TileSession {
    pub fn finished_game(&self) -> Result<&Game, GameError> {
        if self.game.status() == Status::Playing { Err(GameError::NotOver) } else { Ok(&self.game) }
    }

    /// Takes a game that was lost by bad luck back to that moment, with the tools that it had then
    /// and the way on marked.
    pub fn step_back(&mut self, found: &review::Review) -> Result<(), TilesError> {
        let turning = self.unlucky_moment(found).ok_or(TilesError::NotBadLuck)?;
        let hints_used = self.game.hints_used();
        self.game = self.game.after(turning.moves);
        self.game.restore_hints(hints_used);
        self.hinted = next_triple(&self.game, &turning.line);
        self.set_clock(true);
        Ok(())
    }

    /// A fair deal promises that luck is not needed, so bad luck on one is not the player's to bear.
    fn unlucky_moment<'a>(&self, found: &'a review::Review) -> Option<&'a review::TurningPoint> {
        found.turning.as_ref().filter(|turning| {
            matches!(turning.cause, Cause::BadLuck { .. })
                && self.difficulty != Difficulty::Wild
                && turning.moves >= self.origin.first_move()
        })
    }

    /// A practice game from the position after `moves` moves of this finished one.
    pub fn practice_after(&self, moves: usize) -> Result<Self, GameError> {
        let moves = moves.min(self.finished_game()?.moves().len().saturating_sub(1));
        let origin = match self.origin.clone() {
            test @ Origin::Test { .. } => test,
            Origin::Practice { of, .. } => Origin::Practice { of, moves },
            other => Origin::Practice { of: Box::new(other), moves },
        };
        Ok(Self::new(origin, self.game.practice_after(moves), self.difficulty, self.faces))
    }
}

fn next_triple(game: &Game, line: &[TileId]) -> Vec<TileId> {
    HintPlan::of(game.position(), line).map(|plan| plan.picks).unwrap_or_default()
}
