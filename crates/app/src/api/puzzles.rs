//! What the commands of both games' puzzles share.

use jiff::civil::Date;

use super::app::State;
use super::error::Result;
use crate::game::GameError;
use crate::puzzles::{Attempt, Puzzle, PuzzleMode};

impl State {
    pub(super) fn new_attempt<P>(&mut self, mode: PuzzleMode, day: Date, puzzle: P) -> Attempt<P> {
        Attempt { id: self.progress.get_mut().games.next_id(), mode, day, puzzle, result: None }
    }

    /// The same puzzle from its start, for practice. Starting again must not undo a miss to come.
    pub(super) fn repeat_attempt<P: Puzzle>(&mut self, last: Attempt<P>) -> Result<Attempt<P>> {
        if last.is_at_stake() {
            return Err(GameError::NotOver.into());
        }
        let id = self.progress.get_mut().games.next_id();
        Ok(Attempt { id, puzzle: last.puzzle.restarted(), ..last })
    }
}
