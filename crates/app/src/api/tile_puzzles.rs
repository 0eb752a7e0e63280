//! Playing tile puzzles. Their picks come through `pick`.

use sheepfold_tiles::puzzle::Theme;
use sheepfold_tiles::{Status, TileId};

use super::app::{App, State};
use super::error::{CommandError, Result};
use super::saving::Saved;
use crate::game::{GameError, GameId};
use crate::puzzles::{Attempt, PuzzleMode, TilePuzzle, TilePuzzleReview, TilePuzzleView};
use crate::tiles::Frame;

impl App {
    pub(super) fn tile_puzzle_open(
        &self,
        mode: PuzzleMode,
        theme: Option<Theme>,
        seed: Option<u64>,
    ) -> Result<Saved<TilePuzzleView>> {
        let (today, token) = (self.today(), self.work.dealing.restart());
        let theme = theme.filter(|_| mode == PuzzleMode::Theme);
        let current = |state: &State| {
            let attempt = state.progress.get().puzzles.tiles.current(mode, today)?;
            theme.is_none_or(|theme| attempt.puzzle.has_theme(theme)).then(|| attempt.clone())
        };
        let order = {
            let (state, seed) = (self.state(), seed.unwrap_or_else(rand::random));
            let order = state.progress.get().puzzles.tile_order(mode, theme, seed, today);
            order.filter(|_| current(&state).is_none())
        };
        let made = order.and_then(|order| order.generate(&|| token.should_stop()));
        self.change(|state| {
            token.check()?;
            let attempt = match (current(state), made) {
                (Some(attempt), _) => attempt,
                (None, Some(puzzle)) => state.new_attempt(mode, today, puzzle),
                (None, None) if mode == PuzzleMode::Retry => {
                    let puzzle = state.progress.get().puzzles.tiles.next_retry()?;
                    state.new_attempt(mode, today, puzzle)
                }
                (None, None) => return Err(GameError::NoGame.into()),
            };
            state.show_tile_puzzle(attempt)
        })
    }

    pub(super) fn tile_puzzle_restart(
        &self,
        game: Option<GameId>,
    ) -> Result<Saved<TilePuzzleView>> {
        self.change(|state| {
            let last = state.progress.get().puzzles.tiles.active(game)?.clone();
            let attempt = state.repeat_attempt(last)?;
            state.show_tile_puzzle(attempt)
        })
    }

    pub(super) fn tile_puzzle_review(
        &self,
        game: Option<GameId>,
    ) -> Result<Saved<TilePuzzleReview>> {
        let Attempt { id, mut puzzle, .. } =
            self.state().progress.get().puzzles.tiles.active(game)?.clone();
        let seen = puzzle.position().clone();
        let failure = puzzle.find_failure();
        self.change(|state| {
            let track = &mut state.progress.get_mut().puzzles.tiles;
            let attempt = track.active_mut(Some(id))?;
            if *attempt.puzzle.position() != seen {
                return Err(CommandError::Cancelled);
            }
            attempt.puzzle = puzzle;
            track.decide(false);
            Ok(TilePuzzleReview::of(track, failure)?)
        })
    }

    pub(super) fn tile_puzzle_frame(&self, game: Option<GameId>, step: usize) -> Result<Frame> {
        let shown = self.change(|state| {
            let attempt = state.progress.get().puzzles.tiles.active(game)?;
            if attempt.is_at_stake() {
                return Err(GameError::NotOver.into());
            }
            let frame = attempt.puzzle.frame(step)?;
            // It is the plan that the game's review shows, and is as much help.
            if let Some(deal) = attempt.puzzle.lost_deal()
                && !state.progress.get().games.is_assisted_everywhere(deal)
            {
                state.progress.get_mut().games.mark_assisted(deal, None);
            }
            Ok(frame)
        });
        Ok(shown?.reply)
    }
}

impl State {
    /// Whether a pick is for the puzzle, which it is only if that was opened after any tile game.
    pub(super) fn means_tile_puzzle(&self, game: Option<GameId>) -> bool {
        self.transient.tile_puzzle_in_play && self.progress.get().puzzles.tiles.active(game).is_ok()
    }

    pub(super) fn pick_in_puzzle(&mut self, id: TileId) -> Result<TilePuzzleView> {
        let puzzle = self.progress.tile_puzzle_mut(None)?;
        let events = puzzle.pick(id)?;
        let status = puzzle.status();
        if status != Status::Playing {
            let progress = self.progress.get_mut();
            progress.puzzles.tiles.decide(status == Status::Won);
            progress.award();
        }
        Ok(TilePuzzleView::of(&self.progress.get().puzzles.tiles, events)?)
    }

    fn show_tile_puzzle(&mut self, attempt: Attempt<TilePuzzle>) -> Result<TilePuzzleView> {
        self.transient.tile_puzzle_in_play = true;
        let track = &mut self.progress.get_mut().puzzles.tiles;
        track.activate(attempt);
        Ok(TilePuzzleView::of(track, Vec::new())?)
    }
}
