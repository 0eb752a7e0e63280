//! Openings for matches and self-play. From the empty board black wins so often that results would
//! say little.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::limits::Limits;
use super::searcher::Engine;
use crate::{Game, Point, Rule, Size};

const STONES: std::ops::RangeInclusive<usize> = 3..=7;
/// How far the stones may lie from their middle, which is anywhere on the board.
const SPREAD: std::ops::RangeInclusive<u8> = 2..=5;
/// For each round, how many openings enter it and the positions searched in each.
const EVEN_ROUNDS: [(usize, u64); 3] = [(64, 100), (12, 3_000), (4, 25_000)];
const ROUGH_ROUNDS: [(usize, u64); 1] = [(6, 100)];

/// A few random stones: of many tries, the one that the engine finds most even.
pub fn even_opening(rule: Rule, size: Size, seed: u64) -> Game {
    most_even(rule, size, seed, &EVEN_ROUNDS)
}

/// Like [`even_opening`], but far quicker and less even.
pub fn rough_opening(rule: Rule, size: Size, seed: u64) -> Game {
    most_even(rule, size, seed, &ROUGH_ROUNDS)
}

fn most_even(rule: Rule, size: Size, seed: u64, rounds: &[(usize, u64)]) -> Game {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let points: Vec<Point> = size.points().collect();
    let (middle, spread) = (points[rng.random_range(0..points.len())], rng.random_range(SPREAD));
    let area: Vec<Point> = size.points().filter(|point| point.distance(middle) <= spread).collect();
    let draw = |_| {
        let count = rng.random_range(STONES);
        let stones: Vec<Point> = area.sample(&mut rng, count).copied().collect();
        Game::replay(rule, size, &stones).ok()
    };
    let mut games: Vec<Game> = (0..rounds[0].0).filter_map(draw).collect();
    for &(entrants, nodes) in rounds {
        games.truncate(entrants);
        games.sort_by_cached_key(|game| imbalance(game, Limits::nodes(nodes)));
    }
    games.into_iter().next().unwrap_or_else(|| Game::new(rule, size))
}

fn imbalance(game: &Game, limits: Limits) -> i32 {
    let result = Engine::for_limits(limits).search(game.board(), limits, &|| false);
    result.map_or(i32::MAX, |result| result.score.0.abs())
}
