//! Hints, warnings and the review of a tile game.

use serde::Serialize;
use sheepfold_tiles::hint::{self, Advice};
use sheepfold_tiles::solver::Verdict;
use sheepfold_tiles::{Move, Status, Tool, review};
use ts_rs::TS;

use super::app::App;
use super::error::Result;
use super::saving::Saved;
use super::tiles::Snapshot;
use crate::game::{GameError, GameId};
use crate::tiles::{Frame, Hint, HintedTurn, Review, SearchCache, TilesError, Turn};

/// Whether the tools in hand can save a lost game.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Rescue {
    /// A win was found.
    Possible,
    /// A short search found none, which does not prove that there is none.
    NotFound,
}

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

    pub(super) fn check_rescue(&self, game: Option<GameId>) -> Result<Rescue> {
        let Snapshot { session, cache, token } = self.snapshot(game)?;
        let (lost, stop) = (session.finished_game()?, || token.should_stop());
        let is_possible = hint::can_be_rescued(lost, cache.line.as_deref(), &stop);
        token.check()?;
        Ok(if is_possible { Rescue::Possible } else { Rescue::NotFound })
    }

    pub(super) fn review_game(&self, game: Option<GameId>) -> Result<Review> {
        let snapshot = self.snapshot(game)?;
        let played = snapshot.session.finished_game()?;
        let search = || review::last_winnable(played, &|| snapshot.token.should_stop());
        let turning = (played.status() == Status::Lost).then(search).flatten();
        let review = Review::of(played, turning.as_ref());
        self.remember(&snapshot, |cache| cache.turning = turning).map(|()| review)
    }

    pub(super) fn review_played(&self, game: Option<GameId>, step: usize) -> Result<Frame> {
        let Snapshot { session, .. } = self.snapshot(game)?;
        let played = session.finished_game()?;
        Ok(Frame::after(played.restarted(), played.moves(), step)?)
    }

    pub(super) fn review_winning(&self, game: Option<GameId>, step: usize) -> Result<Frame> {
        let Snapshot { session, cache, .. } = self.snapshot(game)?;
        let turning = cache.turning.ok_or(GameError::NoWinningLine)?;
        self.change(|state| state.note_help(Some(session.id)))?;
        let line: Vec<_> = turning.line.into_iter().map(Move::Pick).collect();
        Ok(Frame::after(session.game.after(turning.moves), &line, step)?)
    }

    /// The reviewed game stays as it is, but counts as assisted: practice has unlimited hints.
    pub(super) fn take_over(&self, game: Option<GameId>, moves: usize) -> Result<Saved<Turn>> {
        self.change(|state| {
            let reviewed = state.progress.get().games.active(game)?;
            let practice = reviewed.practice_after(moves)?;
            let turning =
                state.transient.searches.get(&reviewed.id).and_then(|it| it.turning.clone());
            state.note_help(game)?;
            let turn = self.start(state, practice);
            let line = turning.map(|turning| turning.line);
            state.transient.searches.entry(turn.view.game).or_default().line = line;
            Ok(turn)
        })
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
