//! The six computer opponents, and the hint.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::engine::greedy::GreedyPlayer;
use crate::engine::{Engine, Limits};
use crate::{Game, Point, Stop};

/// From weakest to strongest. Each is bounded by positions, not time, so it plays the same on
/// every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Opponent {
    /// Plays any empty point.
    Random,
    /// Follows its own best line and often overlooks a three.
    Beginner,
    /// Sees forks and most threes, but never reads ahead.
    Casual,
    /// Reads a move or two ahead and judges loosely.
    Club,
    /// Reads short combinations.
    Expert,
    /// The full engine.
    Master,
}

const BEGINNER: GreedyPlayer = GreedyPlayer {
    sees_straight: 0.7,
    sees_diagonal: 0.4,
    defence_percent: 60,
    noise_percent: 120,
    sees_forks: false,
};
const CASUAL: GreedyPlayer = GreedyPlayer {
    sees_straight: 0.97,
    sees_diagonal: 0.85,
    defence_percent: 75,
    noise_percent: 50,
    sees_forks: true,
};
const CLUB: Limits = Limits { depth: 2, noise: 550, ..Limits::nodes(300) };
const EXPERT: Limits = Limits { noise: 120, ..Limits::nodes(600) };
const MASTER: Limits = Limits { noise: 3, ..Limits::nodes(300_000) };
const HINT: Limits = Limits::nodes(150_000);

impl Opponent {
    pub const ALL: [Self; 6] =
        [Self::Random, Self::Beginner, Self::Casual, Self::Club, Self::Expert, Self::Master];

    /// A legal move for the side to move, or `None` if the game is over. One `seed` serves a whole
    /// game. When stopped, it answers at once with the best move so far.
    pub fn choose(self, game: &Game, seed: u64, stop: Stop) -> Option<Point> {
        if game.outcome().is_some() {
            return None;
        }
        let board = game.board();
        let mut rng = Pcg64Mcg::seed_from_u64(seed ^ (game.moves().len() as u64) << 48);
        if self != Self::Random
            && game.is_plain()
            && let Some(point) = opening_move(game, &mut rng)
        {
            return Some(point);
        }
        let search =
            |limits| Engine::for_limits(limits).choose(board, Limits { seed, ..limits }, stop);
        match self {
            Self::Random => board.legal_moves().collect::<Vec<_>>().choose(&mut rng).copied(),
            Self::Beginner => BEGINNER.choose(board, &mut rng),
            Self::Casual => CASUAL.choose(board, &mut rng),
            Self::Club => search(CLUB),
            Self::Expert => search(EXPERT),
            Self::Master => search(MASTER),
        }
    }
}

/// The first three stones go at random near the centre and each other, much as in renju's 26
/// standard openings. A first stone far from the centre is left to the player's own judgement.
fn opening_move(game: &Game, rng: &mut impl Rng) -> Option<Point> {
    let centre = game.size().centre();
    let suits = |point: Point| match *game.moves() {
        [] => point.distance(centre) <= 1,
        [first] => point.distance(first) == 1 && point.distance(centre) <= 3,
        [first, second] => {
            point.distance(first) <= 2 && point.distance(second) <= 2 && point.distance(centre) <= 3
        }
        _ => false,
    };
    let points =
        game.size().points().filter(|&point| suits(point) && game.board().check(point).is_ok());
    points.collect::<Vec<_>>().choose(rng).copied()
}

/// The engine's advice to the side to move, or `None` if the game is over.
pub fn hint(game: &Game, stop: Stop) -> Option<Point> {
    if game.outcome().is_some() {
        return None;
    }
    Engine::for_limits(HINT).choose(game.board(), HINT, stop)
}
