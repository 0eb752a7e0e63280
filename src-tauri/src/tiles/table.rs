use std::collections::VecDeque;

use serde::{Deserialize, Serialize, Serializer};
use sheepfold_tiles::{Deal, code};

use super::origin::{Mode, Origin};
use super::session::{GameId, Session};
use crate::error::{Error, Result};

const ASSISTED_DEALS_KEPT: usize = 8;

/// The latest game of each mode. Commands act on the one last played.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// Last played first.
    #[serde(serialize_with = "all_but_tests")]
    games: Vec<Session>,
    games_started: u32,
    /// Share codes of the latest assisted deals that have left the table. A daily or a shared deal
    /// can be dealt again, and is no fresher for that.
    assisted_deals: VecDeque<String>,
}

impl Table {
    /// The games that outlast this run of the app.
    pub fn games(&self) -> impl Iterator<Item = &Session> {
        lasting(&self.games)
    }

    pub fn is_untouched(&self) -> bool {
        self.games_started == 0
    }

    /// The game last played, provided that it is the one meant.
    pub fn active(&self, meant: Option<GameId>) -> Result<&Session> {
        let session = self.games.first().ok_or(Error::NoGame)?;
        if meant.is_some_and(|id| id != session.id) { Err(Error::StaleGame) } else { Ok(session) }
    }

    pub fn active_mut(&mut self, meant: Option<GameId>) -> Result<&mut Session> {
        self.active(meant)?;
        Ok(&mut self.games[0])
    }

    /// Takes a mode's game off the table for good.
    pub fn remove(&mut self, mode: Mode) -> Option<Session> {
        let session = self.take(mode)?;
        if session.assisted {
            self.remember_assisted(code_of(&session));
        }
        Some(session)
    }

    /// Notes that a win of this deal, which is in place order, has been shown outside a game.
    pub fn mark_assisted(&mut self, deal: &Deal) {
        self.remember_assisted(code::encode(deal));
        self.spread_assistance();
    }

    fn remember_assisted(&mut self, code: String) {
        self.assisted_deals.retain(|other| *other != code);
        self.assisted_deals.push_front(code);
        self.assisted_deals.truncate(ASSISTED_DEALS_KEPT);
    }

    pub fn origins_mut(&mut self) -> impl Iterator<Item = &mut Origin> {
        self.games.iter_mut().map(|session| &mut session.origin)
    }

    /// Marks every game whose deal is, or was, assisted in any mode.
    fn spread_assistance(&mut self) {
        let in_play = self.games.iter().filter(|session| session.assisted).map(code_of);
        let assisted: Vec<String> = in_play.chain(self.assisted_deals.iter().cloned()).collect();
        if assisted.is_empty() {
            return;
        }
        for session in &mut self.games {
            session.assisted |= assisted.contains(&code_of(session));
        }
    }

    fn take(&mut self, mode: Mode) -> Option<Session> {
        let at = self.games.iter().position(|session| session.origin.mode() == mode)?;
        Some(self.games.remove(at))
    }

    /// Gives a new game its id and makes it the active one. Its mode must have no game.
    pub fn start(&mut self, mut session: Session) -> &mut Session {
        self.games_started = self.games_started.wrapping_add(1).max(1);
        session.id = GameId(self.games_started);
        self.put_first(session)
    }

    pub fn resume(&mut self, mode: Mode) -> Result<&mut Session> {
        let session = self.take(mode).ok_or(Error::NoGame)?;
        Ok(self.put_first(session))
    }

    fn put_first(&mut self, session: Session) -> &mut Session {
        for other in &mut self.games {
            other.set_clock(false);
        }
        self.games.insert(0, session);
        self.spread_assistance();
        &mut self.games[0]
    }
}

fn lasting(games: &[Session]) -> impl Iterator<Item = &Session> {
    games.iter().filter(|session| session.origin.mode() != Mode::Test)
}

fn all_but_tests<S: Serializer>(games: &[Session], to: S) -> std::result::Result<S::Ok, S::Error> {
    to.collect_seq(lasting(games))
}

fn code_of(session: &Session) -> String {
    code::encode(session.game.deal())
}
