use serde::{Deserialize, Serialize};

use super::{Game, Move, Refusal, Tools};
use crate::Deal;

/// Raised when a change to the rules would replay an old record differently. Records of earlier
/// versions must then still load, and the app's save format is raised with it.
const RULES_VERSION: u32 = 1;

/// A game as it is saved: the whole deal and every move, never a seed, because the dealer may
/// change between releases.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    rules: u32,
    deal: Deal,
    tools: Tools,
    moves: Vec<Move>,
    hints_used: u32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("the game was played under version {0} of the rules, which is unknown")]
    UnknownRules(u32),
    #[error("move {number} is not legal: {refusal}")]
    IllegalMove { number: usize, refusal: Refusal },
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            rules: RULES_VERSION,
            deal: game.deal().clone(),
            tools: game.allowance(),
            moves: game.moves().to_vec(),
            hints_used: game.hints_used(),
        }
    }
}

impl TryFrom<Record> for Game {
    type Error = RecordError;

    fn try_from(record: Record) -> Result<Self, RecordError> {
        if record.rules != RULES_VERSION {
            return Err(RecordError::UnknownRules(record.rules));
        }
        let mut game = Game::new(&record.deal, record.tools);
        for (number, next) in (1..).zip(record.moves) {
            game.apply(next).map_err(|refusal| RecordError::IllegalMove { number, refusal })?;
        }
        game.restore_hints(record.hints_used);
        Ok(game)
    }
}
