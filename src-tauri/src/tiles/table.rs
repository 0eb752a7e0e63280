use serde::{Deserialize, Serialize};

use super::origin::Mode;
use super::session::{GameId, Session};
use crate::error::{Error, Result};

/// The latest game of each mode. Commands act on the one last played.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// Last played first.
    games: Vec<Session>,
    games_started: u32,
}

impl Table {
    pub fn games(&self) -> &[Session] {
        &self.games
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

    /// Removes and returns a mode's game.
    pub fn take(&mut self, mode: Mode) -> Option<Session> {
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
        &mut self.games[0]
    }
}
