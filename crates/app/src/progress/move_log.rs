use serde::{Deserialize, Serialize};
use sheepfold_tiles::Move;

use crate::gomoku::GomokuSession;
use crate::puzzles::TilePuzzle;
use crate::storage::{Checksum, Stored};
use crate::tiles::SessionUpdate;

/// Past this many numbers, the moves go into the save and the log starts again.
const MAX_NUMBERS: usize = 2000;

/// What has been played since the save was written. A move writes this small file alone, so its
/// cost does not grow with other games or with history.
#[derive(Debug, Serialize, Deserialize)]
pub struct MoveLog {
    /// The checksum of the save that it follows. It means nothing beside any other.
    pub save: Checksum,
    /// Of the active tile game.
    pub tiles: Option<SessionUpdate>,
    pub gomoku: Option<GomokuSession>,
    /// Of the active attempt at a tile puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<TilePuzzle>,
}

impl Stored for MoveLog {
    const VERSION: u64 = 1;
}

impl MoveLog {
    pub fn is_too_long(&self) -> bool {
        let numbers = |made: &Move| match made {
            Move::Shuffle(shuffled) => shuffled.faces.len() + shuffled.line.len(),
            _ => 1,
        };
        self.tiles.iter().flat_map(|update| &update.moves).map(numbers).sum::<usize>() > MAX_NUMBERS
    }
}
