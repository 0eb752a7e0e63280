use serde::Serialize;
use sheepfold_tiles::hint::{Advice, HintPlan};
use sheepfold_tiles::{Position, TileId, Tool};
use ts_rs::TS;

use super::turn::Turn;

/// What a hint tells the player. The rest of the winning line stays in Rust.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Hint {
    /// `id` is the plan's first pick.
    Pick {
        id: TileId,
        plan: HintPlan,
    },
    Unwinnable {
        helps: Option<Tool>,
    },
    Undecided,
}

#[derive(Debug, Serialize, TS)]
pub struct HintedTurn {
    #[serde(flatten)]
    pub turn: Turn,
    pub hint: Hint,
}

impl Hint {
    pub fn of(advice: &Advice, position: &Position) -> Self {
        match advice {
            Advice::Pick { line } => HintPlan::of(position, line)
                .map_or(Self::Undecided, |plan| Self::Pick { id: plan.picks[0], plan }),
            Advice::Unwinnable { helps } => Self::Unwinnable { helps: *helps },
            Advice::Undecided => Self::Undecided,
        }
    }
}
