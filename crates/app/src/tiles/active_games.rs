use serde::{Deserialize, Serialize, Serializer};
use sheepfold_tiles::Status;

use super::attempts::Attempts;
use super::deal_set::DealSet;
use super::origin::{Mode, Origin};
use super::session::TileSession;
use crate::game::{GameError, GameId};
use crate::scores::DealId;

/// The latest game of each mode. Commands act on the one last played.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ActiveGames {
    /// Last played first.
    #[serde(serialize_with = "serialize_saved")]
    games: Vec<TileSession>,
    games_started: u32,
    /// Help stays with a deal through Restart, and when it is dealt again in any mode.
    assisted_deals: DealSet,
    #[serde(default)]
    attempts: Attempts,
}

impl ActiveGames {
    /// The games that outlast this run of the app.
    pub fn saved(&self) -> impl Iterator<Item = &TileSession> {
        saved(&self.games)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut TileSession> {
        self.games.iter_mut()
    }

    pub fn contains(&self, game: GameId) -> bool {
        self.games.iter().any(|session| session.id == game)
    }

    pub fn is_lost(&self, game: GameId) -> bool {
        self.games.iter().any(|session| session.id == game && session.game.status() == Status::Lost)
    }

    pub fn is_untouched(&self) -> bool {
        self.games_started == 0
    }

    /// The game last played, provided that it is the one meant.
    pub fn active(&self, meant: Option<GameId>) -> Result<&TileSession, GameError> {
        let session = self.games.first().ok_or(GameError::NoGame)?;
        session.id.check(meant).map(|()| session)
    }

    pub fn active_mut(&mut self, meant: Option<GameId>) -> Result<&mut TileSession, GameError> {
        self.active(meant)?;
        Ok(&mut self.games[0])
    }

    pub fn of_mode(&self, mode: Mode) -> Option<&TileSession> {
        self.games.iter().find(|session| session.origin.mode() == mode)
    }

    /// Which try at its deal or level the active game is, from 1.
    pub fn attempt(&self) -> u32 {
        self.games.split_first().map_or(1, |(active, others)| self.attempts.number(active, others))
    }

    /// Ends a mode's game.
    pub fn remove(&mut self, mode: Mode) -> Option<TileSession> {
        self.take(mode).inspect(|session| self.attempts.end(session))
    }

    fn take(&mut self, mode: Mode) -> Option<TileSession> {
        let at = self.games.iter().position(|session| session.origin.mode() == mode)?;
        Some(self.games.remove(at))
    }

    /// Gives a new game its id, and makes it the active one in the place of its mode's last.
    pub fn start(&mut self, mut session: TileSession) -> &mut TileSession {
        self.remove(session.origin.mode());
        session.id = self.next_id();
        session.assisted = self.assisted_deals.contains(session.deal_id());
        self.put_first(session)
    }

    /// Puzzles take their ids here too, so that `pick` can tell which is meant.
    pub fn next_id(&mut self) -> GameId {
        GameId::next(&mut self.games_started)
    }

    pub fn resume(&mut self, mode: Mode) -> Result<&mut TileSession, GameError> {
        let session = self.take(mode).ok_or(GameError::NoGame)?;
        Ok(self.put_first(session))
    }

    /// Notes help with a deal, for later attempts and for every game of it that is not yet won.
    /// `except` is an attempt that has paid for the help, as it does for a hint.
    pub fn mark_assisted(&mut self, deal: DealId, except: Option<GameId>) {
        self.assisted_deals.insert(deal);
        for session in &mut self.games {
            let is_spared = session.is_won() || Some(session.id) == except;
            session.assisted |= !is_spared && session.deal_id() == deal;
        }
    }

    /// Whether [`Self::mark_assisted`] would change nothing.
    pub fn is_assisted_everywhere(&self, deal: DealId) -> bool {
        let is_marked = |it: &TileSession| it.assisted || it.is_won() || it.deal_id() != deal;
        self.assisted_deals.contains(deal) && self.games.iter().all(is_marked)
    }

    /// Notes the help that each game has had. A save of version 2 noted only some of it.
    pub fn note_help_given(&mut self) {
        for session in &self.games {
            if session.assisted || session.game.hints_used() > 0 {
                self.assisted_deals.insert(session.deal_id());
            }
        }
    }

    /// Makes a game of an opened board one of the level that the board has been kept as.
    pub fn adopt(&mut self, deal: DealId, level: &Origin) {
        for session in self.games.iter_mut().filter(|session| !session.is_won()) {
            if matches!(session.origin, Origin::Opened { .. }) && session.deal_id() == deal {
                session.origin = level.clone();
            }
        }
    }

    fn put_first(&mut self, session: TileSession) -> &mut TileSession {
        for other in &mut self.games {
            other.set_clock(false);
        }
        self.games.insert(0, session);
        &mut self.games[0]
    }
}

fn saved(games: &[TileSession]) -> impl Iterator<Item = &TileSession> {
    games.iter().filter(|session| session.origin.mode() != Mode::Test)
}

fn serialize_saved<S: Serializer>(games: &[TileSession], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(saved(games))
}
