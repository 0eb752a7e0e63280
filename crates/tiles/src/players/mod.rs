//! Simulated players. They use no tools, and their win rates are no claim about people's.

mod pile;
mod plain;
mod tray;

use rand::SeedableRng;

pub(crate) use pile::Pile;
pub(crate) use plain::PlainPlayer;
pub(crate) use tray::Tray;

use crate::{Kind, Position, TileId};

/// A generator whose output is the same on every device.
pub(crate) type Dice = rand_pcg::Pcg64Mcg;

/// One game by the plain player, to its win or loss. It sees only free tiles and the tray.
pub fn plain_picks(position: &Position, seed: u64) -> Vec<TileId> {
    let pile = Pile::of_position(position);
    let mut player = PlainPlayer::new(&pile);
    player.play(&faces_of(position), &mut Dice::seed_from_u64(seed));
    player.picks().to_vec()
}

/// The share of `plays` games that the plain player wins from here.
pub fn plain_win_rate(position: &Position, plays: u32, seed: u64) -> f64 {
    let (pile, faces) = (Pile::of_position(position), faces_of(position));
    let (mut player, mut dice) = (PlainPlayer::new(&pile), Dice::seed_from_u64(seed));
    let wins: u32 = (0..plays).map(|_| u32::from(player.play(&faces, &mut dice).won)).sum();
    f64::from(wins) / f64::from(plays.max(1))
}

/// Every tile's face, by id.
pub(crate) fn faces_of(position: &Position) -> Vec<Kind> {
    position.shape().ids().map(|id| position.kind(id)).collect()
}
