//! Playing Gomoku puzzles.

use sheepfold_gomoku::Point;
use sheepfold_gomoku::puzzle::{Answer, Theme};

use super::app::{App, State};
use super::error::Result;
use super::saving::Saved;
use crate::game::{GameError, GameId};
use crate::gomoku::classic_puzzles;
use crate::jobs::CancelToken;
use crate::puzzles::{
    Attempt, GomokuPuzzle, GomokuPuzzleHint, GomokuPuzzleSolution, GomokuPuzzleView, PuzzleMode,
};

type Shown = Result<Saved<GomokuPuzzleView>>;

impl App {
    pub(super) fn gomoku_puzzle_open(
        &self,
        mode: PuzzleMode,
        theme: Option<Theme>,
        seed: Option<u64>,
    ) -> Shown {
        let (today, seed) = (self.today(), seed.unwrap_or_else(rand::random));
        let theme = theme.filter(|_| mode == PuzzleMode::Theme);
        self.change(|state| {
            let puzzles = &mut state.progress.get_mut().puzzles;
            let current = puzzles.gomoku.current(mode, today);
            let attempt = match current.filter(|it| theme.is_none_or(|t| it.puzzle.theme() == t)) {
                Some(attempt) => attempt.clone(),
                None => {
                    let puzzle = puzzles.next_gomoku(mode, theme, seed, today)?;
                    state.new_attempt(mode, today, puzzle)
                }
            };
            self.show_gomoku_puzzle(state, attempt)
        })
    }

    pub(super) fn gomoku_start_puzzle(&self, id: String) -> Shown {
        let classic = classic_puzzles().iter().find(|puzzle| puzzle.id == id);
        let classic = classic.ok_or(GameError::UnknownLevel { id })?;
        self.change(|state| {
            let last = state.progress.get().puzzles.gomoku.of_mode(PuzzleMode::Classic).cloned();
            let attempt = last
                .filter(|last| last.puzzle.id() == Some(&classic.id) && !last.puzzle.is_solved())
                .unwrap_or_else(|| {
                    state.new_attempt(PuzzleMode::Classic, self.today(), classic.into())
                });
            self.show_gomoku_puzzle(state, attempt)
        })
    }

    pub(super) fn gomoku_puzzle_restart(&self, game: Option<GameId>) -> Shown {
        self.change(|state| {
            let last = state.progress.get().puzzles.gomoku.active(game)?.clone();
            let attempt = state.repeat_attempt(last)?;
            self.show_gomoku_puzzle(state, attempt)
        })
    }

    pub(super) fn gomoku_try_move(&self, game: Option<GameId>, point: Point) -> Shown {
        let submit = |state: &mut State| {
            let attempt = state.progress.get_mut().puzzles.gomoku.active_mut(game)?;
            attempt.puzzle.submit(point)?;
            Ok((attempt.clone(), self.work.gomoku_puzzle.token()))
        };
        let (mut attempt, token) = self.change(submit)?.reply;
        let answer = attempt.puzzle.try_move(point, &|| token.should_stop())?;
        let result = match answer {
            Answer::Solved => Some(true),
            Answer::Wrong { .. } => Some(false),
            Answer::OnTrack { .. } | Answer::Unproved | Answer::Stopped => None,
        };
        self.change(|state| {
            self.update_gomoku_puzzle(state, (attempt, token), result)?;
            Ok(GomokuPuzzleView::of(&state.progress.get().puzzles.gomoku, Some(answer))?)
        })
    }

    pub(super) fn gomoku_puzzle_hint(
        &self,
        game: Option<GameId>,
    ) -> Result<Saved<GomokuPuzzleHint>> {
        let (attempt, token) = self.puzzle_snapshot(game)?;
        let point = attempt.puzzle.hint(&|| token.should_stop());
        token.check()?;
        let point = point.ok_or(GameError::NoWinningLine)?;
        self.change(|state| {
            self.update_gomoku_puzzle(state, (attempt, token), Some(false))?;
            let view = GomokuPuzzleView::of(&state.progress.get().puzzles.gomoku, None)?;
            Ok(GomokuPuzzleHint { view, point })
        })
    }

    pub(super) fn gomoku_puzzle_solution(
        &self,
        game: Option<GameId>,
    ) -> Result<Saved<GomokuPuzzleSolution>> {
        let (mut attempt, token) = self.puzzle_snapshot(game)?;
        let line = attempt.puzzle.solve(&|| token.should_stop());
        self.change(|state| {
            self.update_gomoku_puzzle(state, (attempt, token), Some(false))?;
            let view = GomokuPuzzleView::of(&state.progress.get().puzzles.gomoku, None)?;
            Ok(GomokuPuzzleSolution { view, line })
        })
    }

    pub(super) fn gomoku_search_lost_games(&self) -> Result<bool> {
        let (token, mut found_any) = (self.work.lost_games.restart(), false);
        let next = || self.state().progress.get().puzzles.next_lost_game();
        while let Some(game) = next() {
            let found = game.turning_point(&|| token.should_stop());
            found_any |= found.is_some();
            self.change(|state| {
                token.check()?;
                state.progress.get_mut().puzzles.note_searched(&game, found);
                Ok(())
            })?;
        }
        Ok(found_any)
    }

    fn show_gomoku_puzzle(
        &self,
        state: &mut State,
        attempt: Attempt<GomokuPuzzle>,
    ) -> Result<GomokuPuzzleView> {
        self.work.gomoku_puzzle.cancel();
        let track = &mut state.progress.get_mut().puzzles.gomoku;
        track.activate(attempt);
        Ok(GomokuPuzzleView::of(track, None)?)
    }

    /// Puts a snapshot back, and counts it if it was solved or missed.
    fn update_gomoku_puzzle(
        &self,
        state: &mut State,
        (attempt, token): (Attempt<GomokuPuzzle>, CancelToken),
        solved: Option<bool>,
    ) -> Result<()> {
        token.check()?;
        self.work.gomoku_puzzle.cancel();
        let progress = state.progress.get_mut();
        if attempt.mode == PuzzleMode::Classic && solved == Some(true) {
            progress.gomoku.solved.extend(attempt.puzzle.id().map(String::from));
        }
        progress.puzzles.gomoku.activate(attempt);
        if let Some(solved) = solved {
            progress.puzzles.gomoku.decide(solved);
            progress.award();
        }
        Ok(())
    }

    /// A copy of the attempt to think about, and a token that is cancelled when it moves on.
    fn puzzle_snapshot(
        &self,
        game: Option<GameId>,
    ) -> Result<(Attempt<GomokuPuzzle>, CancelToken<'_>)> {
        let state = self.state();
        let attempt = state.progress.get().puzzles.gomoku.active(game)?.clone();
        Ok((attempt, self.work.gomoku_puzzle.token()))
    }
}
