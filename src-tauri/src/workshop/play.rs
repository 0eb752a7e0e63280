//! Playing what the workshop holds.

use serde::{Deserialize, Serialize};
use sheepfold_tiles::{Game, Tools};
use ts_rs::TS;

use super::{Level, LevelId, Workshop};
use crate::error::Result;
use crate::state::today;
use crate::tiles::{Circumstances, Origin, Reward, Score, Session};

/// What of the workshop's `new_game` is asked to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Piece {
    Level(LevelId),
    Test,
}

impl Piece {
    pub fn deal(self, given: &Circumstances) -> Result<Session> {
        let (origin, design) = match self {
            Self::Level(id) => {
                let Level { design, revision, .. } = given.workshop.library.get(id)?;
                let (name, fixed) = (design.name.clone(), design.is_fixed());
                (Origin::Custom { id, revision, name, fixed }, design)
            }
            Self::Test => {
                let design = given.workshop.desk.design()?;
                (Origin::Test { fixed: design.is_fixed() }, design)
            }
        };
        let dealt = design.deal(given.seed, given.watch)?;
        let game = Game::new(&dealt.deal, Tools::STANDARD);
        Ok(Session::new(origin, game, dealt.difficulty, design.faces))
    }
}

impl Workshop {
    /// Enters the win of one of My levels in that level's own scores.
    pub fn add_win(&self, session: &Session, reward: &mut Reward) {
        let Origin::Custom { id, revision, .. } = session.origin else { return };
        let (score, time_ms) = (session.game.score(), session.time.millis());
        let mut ranked = reward.clone();
        let entered = self.library.change(id, |level| {
            if level.revision == revision && !session.assisted {
                ranked.rank(&mut level.scores, Score { score, time_ms, date: today() });
            }
        });
        // The game is won all the same if the level is deleted or cannot be written.
        if entered.is_ok() {
            *reward = ranked;
        }
    }
}
