//! Where a game was lost.

use crate::solver::{Stop, Verdict};
use crate::{Game, TileId, hint};

/// The last moment of a game at which it is known to have been winnable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turning {
    /// `game.after(moves)` is that moment.
    pub moves: usize,
    /// Picks that win from there.
    pub line: Vec<TileId>,
    /// Every later position is proved lost without tools.
    pub proved: bool,
}

/// `None` if no moment is known to be winnable, or the search was stopped.
pub fn last_winnable(game: &Game, stop: Stop) -> Option<Turning> {
    let mut proved = true;
    for moves in (0..=game.moves().len()).rev().take_while(|_| !stop()) {
        match hint::check(&game.after(moves), None, stop) {
            Verdict::Winnable(line) => return Some(Turning { moves, line, proved }),
            Verdict::Unwinnable => {}
            Verdict::Undecided => proved = false,
        }
    }
    None
}
