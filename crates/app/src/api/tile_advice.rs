//! Hints, warnings and the review of a tile game.

use sheepfold_tiles::hint::{self, Advice};
use sheepfold_tiles::solver::Verdict;
use sheepfold_tiles::{Event, Tool, review};

use super::app::App;
use super::error::Result;
use super::saving::Saved;
use super::tiles::Snapshot;
use crate::game::{GameError, GameId};
use crate::puzzles::TilePuzzle;
use crate::tiles::{Frame, Hint, HintedTurn, Review, SearchCache, TilesError, Turn};

impl App {
    pub(super) fn prepare_hint(&self, game: Option<GameId>) -> Result<()> {
        let snapshot = self.snapshot(game)?;
        let advice = advise(&snapshot)?;
        self.remember(&snapshot, |cache| cache.advice = Some(advice))
    }

    pub(super) fn hint(&self, game: Option<GameId>) -> Result<Saved<HintedTurn>> {
        let snapshot = self.snapshot(game)?;
        let advice = advise(&snapshot)?;
        self.change(|state| {
            snapshot.token.check()?;
            let session = state.progress.tile_game_mut(game)?;
            let hint = Hint::of(&advice, session.game.position());
            // Two calls side by side may both have searched, but only one pays.
            if let (true, Hint::Pick { plan, .. }) = (session.hinted.is_empty(), &hint) {
                session.game.spend_hint()?;
                session.hinted.clone_from(&plan.picks);
                let (attempt, is_first) = (session.id, session.game.hints_used() == 1);
                if is_first && session.origin.remembers_help() {
                    let deal = session.deal_id();
                    state.progress.get_mut().games.mark_assisted(deal, Some(attempt));
                }
                if let Advice::Pick { line } = &advice {
                    state.transient.searches.entry(attempt).or_default().line = Some(line.clone());
                }
            }
            let session = state.progress.get().games.active(game)?;
            Ok(HintedTurn { turn: session.turn(Vec::new()), hint })
        })
    }

    pub(super) fn check_lost(&self, game: Option<GameId>) -> Result<bool> {
        if !self.state().progress.get().settings.warn_when_lost {
            return Err(TilesError::WarningOff.into());
        }
        let Snapshot { session, cache, token } = self.snapshot(game)?;
        let verdict = hint::check(&session.game, cache.line.as_deref(), &|| token.should_stop());
        let checked = self.change(|state| {
            token.check()?;
            state.note_help(game)?;
            let is_lost = matches!(verdict, Verdict::Unwinnable);
            if let Verdict::Winnable(line) = verdict {
                state.transient.searches.entry(session.id).or_default().line = Some(line);
            }
            Ok(is_lost)
        });
        Ok(checked?.reply)
    }

    pub(super) fn check_rescue(&self, game: Option<GameId>) -> Result<Option<Tool>> {
        let Snapshot { session, cache, token } = self.snapshot(game)?;
        let (lost, stop) = (session.finished_game()?, || token.should_stop());
        let tool = hint::rescuing_tool(lost, cache.line.as_deref(), &stop);
        token.check()?;
        Ok(tool)
    }

    pub(super) fn review_game(&self, game: Option<GameId>) -> Result<Review> {
        let snapshot = self.snapshot(game)?;
        Ok(Review::of(&snapshot.session, &self.reviewed(&snapshot)?))
    }

    pub(super) fn step_back(&self, game: Option<GameId>) -> Result<Saved<Turn>> {
        let snapshot = self.snapshot(game)?;
        let found = self.reviewed(&snapshot)?;
        self.change(|state| {
            snapshot.token.check()?;
            let mut session = state.progress.get().games.active(game)?.clone();
            session.step_back(&found)?;
            self.work.tile_position.cancel();
            let progress = state.progress.get_mut();
            let line = found.turning.map(|turning| turning.line);
            state.transient.searches.insert(session.id, SearchCache { line, ..Default::default() });
            *progress.games.active_mut(game)? = session;
            progress.count_result(&mut self.library(), self.today())?;
            Ok(progress.games.active(game)?.turn(vec![Event::Revived]))
        })
    }

    pub(super) fn review_played(&self, game: Option<GameId>, step: usize) -> Result<Frame> {
        let Snapshot { session, .. } = self.snapshot(game)?;
        let played = session.finished_game()?;
        Ok(Frame::after(played.restarted(), played.moves(), step)?)
    }

    pub(super) fn review_winning(&self, game: Option<GameId>, step: usize) -> Result<Frame> {
        let snapshot = self.snapshot(game)?;
        let turning = self.reviewed(&snapshot)?.turning.ok_or(GameError::NoWinningLine)?;
        self.change(|state| state.note_help(Some(snapshot.session.id)))?;
        Ok(Frame::of_win(&snapshot.session.game, &turning, step)?)
    }

    /// The reviewed game stays as it is, but counts as assisted: practice has unlimited hints.
    pub(super) fn take_over(&self, game: Option<GameId>, moves: usize) -> Result<Saved<Turn>> {
        self.change(|state| {
            let reviewed = state.progress.get().games.active(game)?;
            let practice = reviewed.practice_after(moves)?;
            let cache = state.transient.searches.get(&reviewed.id);
            let turning = cache.and_then(|it| it.review.as_ref()?.turning.clone());
            state.note_help(game)?;
            let turn = self.start(state, practice);
            let line = turning.map(|turning| turning.line);
            state.transient.searches.entry(turn.view.game).or_default().line = line;
            Ok(turn)
        })
    }

    /// A mistake that it finds comes back as a puzzle.
    fn reviewed(&self, snapshot: &Snapshot) -> Result<review::Review> {
        if let Some(found) = &snapshot.cache.review {
            return Ok(found.clone());
        }
        let stop = || snapshot.token.should_stop();
        let found = review::review(snapshot.session.finished_game()?, &stop);
        self.remember(snapshot, |cache| cache.review = Some(found.clone()))?;
        let turning = found.turning.as_ref();
        if let Some(puzzle) =
            turning.and_then(|it| TilePuzzle::of_turning_point(&snapshot.session, it))
        {
            self.change(|state| {
                state.progress.get_mut().puzzles.tiles.retry_later(puzzle);
                Ok(())
            })?;
        }
        Ok(found)
    }

    /// Keeps what a search found, unless the game has moved on.
    fn remember(&self, of: &Snapshot, note: impl FnOnce(&mut SearchCache)) -> Result<()> {
        let mut state = self.state();
        of.token.check()?;
        note(state.transient.searches.entry(of.session.id).or_default());
        Ok(())
    }
}

fn advise(Snapshot { session, cache, token }: &Snapshot) -> Result<Advice> {
    if !session.hinted.is_empty() {
        return Ok(Advice::Pick { line: session.hinted.clone() });
    }
    session.game.check(Tool::Hint)?;
    let search = || hint::advise(&session.game, cache.line.as_deref(), &|| token.should_stop());
    Ok(cache.advice.clone().unwrap_or_else(search))
}
