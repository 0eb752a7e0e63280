//! Hints and the lost-position warning.

use serde::Serialize;
use sheepfold_tiles::hint::{self, Advice};
use sheepfold_tiles::solver::Verdict;
use sheepfold_tiles::{TileId, Tool};
use ts_rs::TS;

use super::Turn;
use super::session::{GameId, Session};
use crate::epoch::Watch;
use crate::error::{Error, Result};
use crate::state::{Saved, Sheepfold};

/// What a hint tells the player. The rest of the winning line stays in Rust.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Hint {
    Pick { id: TileId },
    Unwinnable { helps: Option<Tool> },
    Undecided,
}

#[derive(Debug, Serialize, TS)]
pub struct HintedTurn {
    #[serde(flatten)]
    pub turn: Turn,
    pub hint: Hint,
}

/// A copy of the active game to think about, and a watch that goes stale when the game moves on.
pub(super) fn snapshot(app: &Sheepfold, game: Option<GameId>) -> Result<(Session, Watch<'_>)> {
    app.read(|progress| Ok((progress.table.active(game)?.clone(), app.tile_position.watch())))
}

pub fn hint(app: &Sheepfold, game: Option<GameId>) -> Result<Saved<HintedTurn>> {
    let (copy, watch) = snapshot(app, game)?;
    copy.game.check(Tool::Hint)?;
    let advice = hint::advise(&copy.game, copy.known_line.as_deref(), &|| watch.is_stale());
    app.change(|progress| {
        watch.check()?;
        let session = progress.table.active_mut(game)?;
        let hint = match advice {
            Advice::Pick { line } => {
                let id = *line.first().ok_or(Error::NoWinningLine)?;
                session.game.spend_hint()?;
                session.known_line = Some(line);
                Hint::Pick { id }
            }
            Advice::Unwinnable { helps } => Hint::Unwinnable { helps },
            Advice::Undecided => Hint::Undecided,
        };
        Ok(HintedTurn { turn: session.turn(Vec::new()), hint })
    })
}

/// Whether picks alone are proved unable to win from here.
pub fn is_proved_lost(app: &Sheepfold, game: Option<GameId>) -> Result<bool> {
    if !app.read(|progress| progress.settings.warn_when_lost) {
        return Err(Error::WarningOff);
    }
    let (copy, watch) = snapshot(app, game)?;
    let verdict = hint::check(&copy.game, copy.known_line.as_deref(), &|| watch.is_stale());
    app.remember(|progress| {
        watch.check()?;
        let session = progress.table.active_mut(game)?;
        session.assisted = true;
        let lost = matches!(verdict, Verdict::Unwinnable);
        if let Verdict::Winnable(line) = verdict {
            session.known_line = Some(line);
        }
        Ok(lost)
    })
}
