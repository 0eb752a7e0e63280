//! Whether a twist changes a decision, for the dealer's tests and its benchmark.

use sheepfold_tiles::players::CarefulPlayer;
use sheepfold_tiles::{Deal, Position, TwistKind};

const GAMES: usize = 20;

/// Whether the twist forbids a pick in at least half of the games that a careful player would play
/// without it.
pub fn changes_play(deal: &Deal, twist: TwistKind) -> bool {
    let (with, without) = (Position::new(deal), Position::new(&deal.without(twist)));
    let games = (0..).take(GAMES).map(|seed| CarefulPlayer::ONE_AHEAD.play(&without, seed).1);
    2 * games.filter(|picks| !with.allows(picks)).count() >= GAMES
}
