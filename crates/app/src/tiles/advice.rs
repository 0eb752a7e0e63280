//! Hints, and what searches have found out about the game in play.

use serde::Serialize;
use sheepfold_tiles::hint::Advice;
use sheepfold_tiles::review::LastWinnable;
use sheepfold_tiles::{Position, TileId, Tool};
use ts_rs::TS;

use super::turn::Turn;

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

/// What searches have found out about one game. It is never saved.
#[derive(Clone, Debug, Default)]
pub struct SearchCache {
    /// The last winning line. Later hints follow it while it still wins.
    pub line: Option<Vec<TileId>>,
    /// The hint for the present position, found but not yet asked for.
    pub advice: Option<Advice>,
    /// What a review of the finished game found.
    pub turning: Option<LastWinnable>,
}

impl SearchCache {
    /// Forgets what held only for the position before a move.
    pub fn position_changed(&mut self) {
        (self.advice, self.turning) = (None, None);
    }

    /// Whether the known line, less the tiles already picked, wins from here and begins with `id`.
    pub fn wins_with(&self, id: TileId, position: &Position) -> bool {
        let is_unpicked = |id: &TileId| position.is_on_board(*id) || position.held().contains(id);
        let rest: Vec<_> = self.line.iter().flatten().copied().filter(is_unpicked).collect();
        rest.first() == Some(&id) && position.is_won_by(&rest)
    }
}

impl From<&Advice> for Hint {
    fn from(advice: &Advice) -> Self {
        match advice {
            Advice::Pick { line } => line.first().map_or(Self::Undecided, |&id| Self::Pick { id }),
            Advice::Unwinnable { helps } => Self::Unwinnable { helps: *helps },
            Advice::Undecided => Self::Undecided,
        }
    }
}
