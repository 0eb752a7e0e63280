//! Simulated players. They use no tools, and their win rates are no claim about people's.

mod careful;
mod cover_graph;
mod frontier;
mod kind_set;
mod plain;
mod planner;
mod search;
mod simulator;
mod tray;

use rand::SeedableRng;

pub use careful::{CarefulPlayer, Plan, PlannedTriple, Taste};
pub(crate) use cover_graph::CoverGraph;
pub(crate) use kind_set::{KindSet, every_kind};
pub(crate) use plain::PlainPlayer;
pub use plain::Play;
pub use simulator::Playout;
pub(crate) use tray::Tray;

use crate::{Kind, Position, TileId};
use planner::Planner;

/// A generator whose output is the same on every device.
pub(crate) type Rng = rand_pcg::Pcg64Mcg;

/// One game by the plain player, to its win or loss. It sees only free tiles and the tray.
pub fn plain_picks(position: &Position, seed: u64) -> Vec<TileId> {
    let graph = CoverGraph::of_position(position);
    let mut player = PlainPlayer::new(&graph);
    player.play(&faces_of(position), &mut Rng::seed_from_u64(seed));
    player.picks().to_vec()
}

/// How each of `plays` games by the plain player went from here.
pub fn plain_games(position: &Position, plays: u32, seed: u64) -> Vec<Play> {
    let (graph, faces) = (CoverGraph::of_position(position), faces_of(position));
    let (mut player, mut rng) = (PlainPlayer::new(&graph), Rng::seed_from_u64(seed));
    (0..plays).map(|_| player.play(&faces, &mut rng)).collect()
}

/// The share of `plays` games that the plain player wins from here.
pub fn plain_win_rate(position: &Position, plays: u32, seed: u64) -> f64 {
    share(plain_games(position, plays, seed).iter().filter(|play| play.won).count(), plays)
}

/// The same for the planning player, who also reads half-covered tiles and looks ahead.
pub fn planning_win_rate(position: &Position, plays: u32, seed: u64) -> f64 {
    let (graph, mut rng) = (CoverGraph::of_position(position), Rng::seed_from_u64(seed));
    share((0..plays).filter(|_| Planner::new(position, &graph, &mut rng).wins()).count(), plays)
}

fn share(wins: usize, plays: u32) -> f64 {
    wins as f64 / f64::from(plays.max(1))
}

fn faces_of(position: &Position) -> Vec<Kind> {
    position.shape().ids().map(|id| position.kind(id)).collect()
}
