//! Playing what the workshop holds.

use serde::{Deserialize, Serialize};
use sheepfold_tiles::{Game, Tools};
use ts_rs::TS;

use super::opened::Opened;
use super::{Design, Level, LevelId, LevelName, Workshop};
use crate::error::Result;
use crate::state::{Sheepfold, today};
use crate::tiles::{Circumstances, Origin, Reward, Score, Session};

/// One of the workshop's boards, to play or to export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Piece {
    Level(LevelId),
    /// The deal that the open board shows.
    Opened,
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
            Self::Opened => return given.workshop.with_opened(as_shown),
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

fn as_shown(opened: &mut Opened) -> Result<Session> {
    let (origin, faces) =
        (Origin::Opened { name: opened.design.name.clone() }, opened.design.faces);
    let trial = opened.trial()?;
    Ok(Session::new(origin, Game::new(&trial.deal, Tools::STANDARD), trial.difficulty(), faces))
}

/// Renames a level, and with it its game in progress and its draft in the editor.
pub fn rename(app: &Sheepfold, level: LevelId, to: LevelName) -> Result<()> {
    app.change(|progress| {
        app.workshop.library.change(level, |level| level.design.name = to.clone())?;
        for origin in progress.table.origins_mut() {
            if let Origin::Custom { id, name, .. } = origin
                && *id == level
            {
                name.clone_from(&to);
            }
        }
        Ok(())
    })?;
    app.workshop.desk.rename(level, &to);
    Ok(())
}

impl Workshop {
    pub(super) fn design_of(&self, piece: Piece) -> Result<Design> {
        match piece {
            Piece::Level(id) => Ok(self.library.get(id)?.design),
            Piece::Opened => self.opened_design(),
            Piece::Test => self.desk.design(),
        }
    }

    /// Enters the win of one of My levels in that level's own scores.
    pub fn add_win(&self, session: &Session, reward: &mut Reward) {
        let (&Origin::Custom { id, revision, .. }, false) = (&session.origin, session.assisted)
        else {
            return;
        };
        let (score, time_ms) = (session.game.score(), session.time.millis());
        let mut ranked = reward.clone();
        let entered = self.library.change(id, |level| {
            if level.revision == revision {
                ranked.rank(&mut level.scores, Score { score, time_ms, date: today() });
            }
        });
        // The game is won all the same if the level is deleted or cannot be written.
        if entered.is_ok() {
            *reward = ranked;
        }
    }
}
